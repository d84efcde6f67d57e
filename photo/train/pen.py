"""Handwritten digits, as splines through shaken points."""

import functools
import random

import cv2
import numpy as np
from PIL import Image

# Ways to write each digit. A point is two digits, x then y from the top left; `|` lifts the pen
# or turns a sharp corner.
FORMS = {
    1: ["50 55 59", "60 55 49", "23 42 60|60 55 59", "06 33 60|60 65 69", "32 50|50 59|29 89",
        "15 42 70|70 64 59", "08 34 50|50 64 79", "31 50|50 54 59"],
    2: ["12 30 60 82 65 19|19 58 99", "12 40 72 56 28 08 16 47 79 98", "11 50 71 55 19|19 99",
        "23 11 40 71 64 37 19|19 38 69 98", "10 40 71|71 45 18|18 49 98", "21 50 72 47 19 07 37 89"],
    3: ["11 40 71 63 34|34 75 87 59 18", "10 80|80 34|34 74 87 59 18", "21 50 71 44|44 76 68 39 18",
        "12 30 60 72 44|44 74 96 78 49 29", "20 60 72 34|34 65 77 49 08"],
    4: ["30 23 06|06 56 96|72 66 69", "60 33 06|06 96|60 65 69", "10 13 15|15 45 85|80 75 79",
        "20 13 25 55 73|80 75 69", "50 23 16 46 96|64 67 59", "40 05|05 95|63 69", "69 65 70|70 06|06 95"],
    5: ["80 20|20 14|14 53 85 78 49 18", "30 24|24 54 76 68 39 08|30 60 90", "90 50 21 24 65 77 49 18",
        "21 24|24 64 87 59 28|31 90", "20 13 24 54 86 68 29|20 80"],
    6: ["70 31 15 28 59 87 65 35 17", "60 33 16 39 68 76 55 27", "81 50 22 16 39 79 86 54 26",
        "50 23 17 49 87 75 46 49", "40 14 18 49 88 96 66 38"],
    7: ["10 50 90|90 64 39", "10 80|80 65 49|25 85", "12 10|10 90|90 65 59", "01 40 80|80 64 49|15 55 94",
        "11 31 80|80 74 69|35 95", "10 41 70|70 74 59", "13 20|20 80|80 49|35 85"],
    8: ["71 50 21 23 66 78 49 18 26 63 71", "50 21 33 54 73 71 50|54 26 28 59 88 76 54",
        "80 40 12 44 77 59 28 45 81", "60 31 33 66 68 39 18 36 72 60", "44 22 40 72 44 17 39 78 76 44"],
    9: ["81 50 21 13 44 73 81|81 75 69", "71 40 12 24 54 81|81 85 78 49 18", "70 30 12 34 63 70|70 65 39",
        "82 60 21 23 54 82|82 86 69 39 28", "71 50 22 24 53 71|71 74 79", "80 41 13 35 72 80|80 76 58 19"],
}


@functools.cache
def spline(count: int) -> np.ndarray:
    """The matrix that takes `count` points to a Catmull-Rom curve through them."""
    rows = []
    for span in range(count - 1):
        for t in np.linspace(0, 1, 6):
            row = np.zeros(count)
            shares = [-t**3 + 2 * t * t - t, 3 * t**3 - 5 * t * t + 2, -3 * t**3 + 4 * t * t + t, t**3 - t * t]
            for at, share in zip(range(span - 1, span + 3), shares):
                row[min(max(at, 0), count - 1)] += share / 2
            rows.append(row)
    return np.array(rows)


def written(digit: int, slant: float, weight: int) -> Image.Image:
    """The ink of one digit, cropped; about 60 pixels high with strokes `weight` wide."""
    mask = np.zeros((120, 120), np.uint8)
    shake, width = random.uniform(0.15, 0.5), random.uniform(0.5, 1.0)
    waist, bow, tilt = random.uniform(-1.1, 1.1), random.gauss(0, 0.45), random.gauss(0, 0.12)
    slant, taper = slant + random.gauss(0, 0.1), random.gauss(0, 0.035)
    moved: dict[str, tuple[float, float]] = {}
    for stroke in random.choice(FORMS[digit]).split("|"):
        for name in stroke.split():
            moved.setdefault(name, (random.gauss(int(name[0]), shake), random.gauss(int(name[1]), shake * 0.8)))
        points = np.array([moved[name] for name in stroke.split()])
        points[-1] += (points[-1] - points[-2]) * random.gauss(0, 0.1)
        x, y = (spline(len(points)) @ points - 4.5).T
        arch = np.cos(y / 3)
        x, y = (x * (1 + taper * y) + bow * arch) * width - slant * y, y + waist * arch + tilt * x
        line = ((np.stack([x, y], 1) * 6.5 + 60) * 16).astype(np.int32)
        for part in (line[: len(line) // 2 + 1], line[len(line) // 2 :]):
            cv2.polylines(mask, [part], False, random.randint(175, 255), weight, cv2.LINE_AA, 4)
    image = Image.fromarray(mask)
    return image.crop(image.getbbox())
