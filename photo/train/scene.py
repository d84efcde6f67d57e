"""Puts a board on a page or a screen, and photographs it."""

import functools
import random
from random import choice, gauss, randint, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw

import fonts
from board import Board, chance, hue, mix

WORDS = "the Sudoku daily Easy puzzle Hard 12:45 Score weather of Mistakes 0/3 Notes in Undo".split()


def corners_of(board: Board, left: int = 0, top: int = 0) -> np.ndarray:
    near, far = board.cell, board.cell * (board.size + 1)
    return np.float32([[near, near], [far, near], [far, far], [near, far]]) + np.float32([left, top])


def surround(board: Board) -> tuple[Image.Image, np.ndarray]:
    """The board among text, keys and other grids, and its corners there."""
    cell, side = board.cell, board.cell * board.size
    spare = [round(side * uniform(0.01, share)) for share in choice([(0.06, 0.6, 0.06, 0.8), (0.8, 0.2, 0.8, 0.2)])]
    spare = spare if board.plan.on_screen else [part + side // 5 for part in spare]
    left, top = spare[:2]
    ground = hue(uniform(0, 0.5), random.random()) if board.plan.on_screen and chance(0.3) else board.paper
    page = Image.new("RGB", (side + left + spare[2], side + top + spare[3]), ground)
    draw, high = ImageDraw.Draw(page), round(cell * uniform(0.2, 0.5))
    for y in range(0, page.height, high * (6 if board.plan.on_screen else 1) * 3 // 2):
        x = randint(0, cell)
        while x < page.width:
            mask = fonts.glyph(board.face, choice(WORDS))
            mask = mask.resize((mask.width * high // 70 + 1, mask.height * high // 70 + 1), Image.BILINEAR)
            page.paste(board.ink, (x, y), mask)
            x += mask.width + high * (8 if board.plan.on_screen else 1) // 2
    below = top + side + round(cell * uniform(0.4, 1.2))
    if board.plan.on_screen:
        across, key = choice([(9, side // 9), (5, side // 5), (3, side // 5)])
        for digit in range(9):
            x, y = left + digit % across * key, below + digit // across * key
            draw.rounded_rectangle((x + 2, y + 2, x + key - 2, y + key - 2), key // 8, mix(board.paper, board.ink, 0.12))
            mask = fonts.glyph(board.face, str(digit + 1)).resize((key // 3, key // 2))
            page.paste(board.ink, (x + key // 3, y + key // 4), mask)
    elif chance(0.4):
        page.paste(board.image.resize((round(board.image.width * uniform(0.35, 0.6)),) * 2, Image.BILINEAR), (left, below))
    rim = round(cell * uniform(0.08, 0.4))
    page.paste(board.image.crop((cell - rim, cell - rim, cell + side + rim, cell + side + rim)), (left - rim, top - rim))
    return page, corners_of(board, left - cell, top - cell)


@functools.cache
def grain() -> np.ndarray:
    noise = np.random.default_rng(0).standard_normal((2200, 2200, 4), np.float32)
    return noise[..., :1] + 0.4 * noise[..., 1:]


def waves(shape: tuple[int, int], count: int) -> np.ndarray:
    return cv2.resize(np.random.randn(count, count).astype(np.float32), shape, interpolation=cv2.INTER_CUBIC)


def photograph(page: Image.Image, corners: np.ndarray, size: int, cell: float, room: float, harsh: float) -> tuple[Image.Image, np.ndarray]:
    """A camera's view, with cells `cell` pixels wide and `room` times the board's width in the frame."""
    side = cell * size
    shape = (min(2000, int(side * room * uniform(1, 1 + (room - 1) / 2))), min(2000, int(side * room)))
    angle = gauss(0, 0.1 if room > 1.2 else 0.02) if chance(0.9) or room < 1.45 else uniform(-0.7, 0.7)
    turn = np.float32([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    square = np.float32([[-1, -1], [1, -1], [1, 1], [-1, 1]]) + np.random.randn(4, 2) * (0.06 if room > 1.2 else 0.02)
    seen = np.float32(square @ turn * side / 2 + np.float32(shape) / 2)
    pixels = np.asarray(page)
    drawn = (corners[1, 0] - corners[0, 0]) / size
    if drawn > cell * 1.2:
        pixels = cv2.GaussianBlur(pixels, (0, 0), 0.4 * drawn / cell)
    table = hue(uniform(0, 0.6), uniform(0.1, 0.9))
    pixels = cv2.warpPerspective(pixels, cv2.getPerspectiveTransform(corners, seen), shape, borderValue=table)
    if chance(0.5):
        x, y = np.meshgrid(np.arange(shape[0], dtype=np.float32), np.arange(shape[1], dtype=np.float32))
        curl = cell * uniform(0.02, 0.1 if room > 1.2 else 0.04)
        pixels = cv2.remap(pixels, x + waves(shape, 4) * curl, y + waves(shape, 4) * curl, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    light = 1 + waves(shape, 3) * uniform(0.02, 0.14) + waves(shape, 24) * uniform(0, 0.02)
    if chance(0.3):
        light *= 1 - uniform(0.15, 0.5) * np.clip(waves(shape, 3) * uniform(3, 30), 0, 1)
    haze, exposure = uniform(0, 0.5) * harsh, uniform(0.45, 1)
    cast = np.float32([exposure * uniform(0.82, 1.05) for _ in range(3)])
    pixels = (pixels.astype(np.float32) * (1 - haze) + 230 * haze) * light[..., None] * cast
    pixels = cv2.GaussianBlur(pixels, (0, 0), 0.3 + cell * uniform(0, 0.055) * harsh, sigmaY=0.3 + cell * uniform(0, 0.055) * harsh)
    x, y = randint(0, 199), randint(0, 199)
    pixels += grain()[y : y + shape[1], x : x + shape[0]] * (uniform(0.5, 8) * exposure * (1 - haze))
    if chance(0.3):
        pixels = cv2.addWeighted(pixels, 1.8, cv2.GaussianBlur(pixels, (0, 0), 1.5), -0.8, 0)
    return Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8)), seen
