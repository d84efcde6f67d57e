"""Draws a board as a newspaper or an app might, and says what each cell holds."""

import colorsys
import random
from dataclasses import dataclass
from pathlib import Path
from random import choice, gauss, randint, uniform

from PIL import Image, ImageDraw, ImageOps

import fonts
import pen

Colour = tuple[int, int, int]

# The network's classes, in the order of `photo/src/symbols.rs`. The last is anything else.
CLASSES = ["", *map(str, range(1, 17)), *"0ABCDEFG", "?"]
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}


def chance(share: float) -> bool:
    return random.random() < share


def hue(saturation: float, value: float, at: float | None = None) -> Colour:
    at = random.random() if at is None else at
    return tuple(int(255 * part) for part in colorsys.hsv_to_rgb(at, saturation, value))


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(int(a + (b - a) * share) for a, b in zip(one, other))


@dataclass
class Plan:
    """What to draw. `clues` and `answers` hold a text a cell."""

    size: int
    clues: list[str]
    answers: list[str]
    on_screen: bool
    variant: str  # "", "killer" or "jigsaw"
    font_folder: Path
    held_out: bool


class Board:
    """`image` has a margin of one cell; `labels` has class, handwritten, caged and height a cell."""

    def __init__(self, plan: Plan, cell: int):
        self.plan, self.cell, self.size = plan, cell, plan.size
        self.labels = [[0, 0, 0, 0] for _ in plan.clues]
        package = choice(fonts.HELD_OUT_PRINT if plan.held_out else fonts.PRINT)
        self.face = choice(fonts.faces(plan.font_folder, package, chance(0.04)))
        self.dark = plan.on_screen and chance(0.4)
        if self.dark:
            self.paper, self.ink = hue(uniform(0, 0.5), uniform(0, 0.27)), hue(uniform(0, 0.15), uniform(0.7, 1))
        else:
            self.paper, self.ink = hue(uniform(0, 0.12) * chance(0.6), uniform(0.9, 1)), hue(uniform(0, 0.5), uniform(0, 0.3))
        self.image = Image.new("RGB", ((self.size + 2) * cell,) * 2, self.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.height = uniform(0.3, 0.72) if plan.on_screen else uniform(0.4, 0.78)
        self.stretch, self.shift = uniform(0.85, 1.12), (gauss(0, 0.015), gauss(0, 0.035))
        self.regions = self.choose_regions()
        if plan.on_screen:
            self.as_app()
        else:
            self.as_paper()
        if plan.variant == "killer":
            self.add_cages()

    def choose_regions(self) -> list[int]:
        size, (rows, columns) = self.size, BOXES[self.size]
        regions = [at // size // rows * size + at % size // columns for at in range(size * size)]
        for _ in range(size * size * 5 * (self.plan.variant == "jigsaw")):
            at = random.randrange(size * size)
            around = [regions[other] for other in self.neighbours(at)]
            region = choice(around)
            if around.count(region) >= 2 or chance(0.3):
                regions[at] = region if regions.count(regions[at]) > size - 2 else regions[at]
        return regions

    def neighbours(self, at: int) -> list[int]:
        row, column = divmod(at, self.size)
        places = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
        return [r * self.size + c for r, c in places if 0 <= r < self.size and 0 <= c < self.size]

    def point(self, at: int, x: float, y: float) -> tuple[float, float]:
        return (at % self.size + 1 + x) * self.cell, (at // self.size + 1 + y) * self.cell

    def box(self, at: int, inset: float = 0) -> tuple[float, ...]:
        return *self.point(at, inset, inset), *self.point(at, 1 - inset, 1 - inset)

    def stamp(self, mask: Image.Image, at: int, x: float, y: float, height: float, ink: Colour, widest: float = 0.86) -> None:
        high = max(2, round(height * self.cell))
        wide = max(1, round(min(mask.width * high / mask.height * self.stretch, widest * self.cell)))
        left, top = self.point(at, x, y)
        self.image.paste(ink, (round(left - wide / 2), round(top - high / 2)), mask.resize((wide, high), Image.BILINEAR))

    def type(self, at: int, text: str, ink: Colour, bolder: int = 0, scale: float = 1) -> None:
        turned = text.endswith("↻")
        mask = fonts.glyph(self.face, text.rstrip("↻"), bolder)
        height = self.height * scale * (min(1, 0.55 / self.height) if self.size == 16 else 1)
        if turned:
            turn = choice([90, 270] if text[0] in "689" or text[0] == "1" else [90, 180, 270])
            height *= 1 if turn == 180 else min(1, mask.width / mask.height)
            mask = mask.rotate(turn, expand=True)
        self.stamp(mask, at, 0.5 + self.shift[0], 0.5 + self.shift[1], height, ink)
        self.labels[at] = [CLASSES.index(text if text in CLASSES else "?"), 0, 0, height]

    def add_lines(self, thin: int, thick: int, faint: Colour, strong: Colour, border: bool, gap: float = 0) -> None:
        for heavy in (False, True):
            for at in range(self.size**2):
                row, column = divmod(at, self.size)
                sides = [(1, 0, column == self.size - 1, at + 1), (0, 1, row == self.size - 1, at + self.size)]
                sides += [(0, 0, True, -1)] * (column == 0) + [(0, 0, True, -2)] * (row == 0)
                for x, y, outer, other in sides:
                    if (outer and not border) or heavy != (outer or self.regions[at] != self.regions[other]):
                        continue
                    width, trim = (thick, 0) if heavy else (thin, gap * self.cell)
                    left, top = (round(part) - width // 2 for part in self.point(at, x, y))
                    if x or other == -1:
                        shape = left, top + trim, left + width - 1, top + self.cell + width - 1 - trim
                    else:
                        shape = left + trim, top, left + self.cell + width - 1 - trim, top + width - 1
                    self.draw.rectangle(shape, strong if heavy else faint)

    def shade_boxes(self, colour: Colour) -> None:
        rows, columns = BOXES[self.size]
        for at in range(self.size**2):
            if (at // self.size // rows + at % self.size // columns) % 2:
                self.draw.rectangle(self.box(at), colour)

    def as_app(self) -> None:
        plan, cells = self.plan, range(self.size**2)
        sign = choice(["colour"] * 7 + ["shade", "shade", "weight", "disc"])
        accent = hue(uniform(0.45, 0.9), uniform(0.7, 1) if self.dark else uniform(0.55, 0.9), choice([0.6, 0.58, 0.62, None]))
        tint = mix(self.paper, choice([accent, self.ink]), uniform(0.08, 0.25))
        if sign != "shade" and not plan.variant and chance(0.25):
            self.shade_boxes(mix(self.paper, self.ink, uniform(0.05, 0.18)))
        chosen, lit = choice(cells), chance(0.5)
        same = plan.clues[chosen] or plan.answers[chosen]
        for at in cells:
            if sign == "shade" and plan.clues[at]:
                self.draw.rectangle(self.box(at), tint)
            elif lit and sign != "shade" and (at % self.size == chosen % self.size or at // self.size == chosen // self.size or self.regions[at] == self.regions[chosen]):
                self.draw.rectangle(self.box(at), tint)
            if sign == "disc" and plan.clues[at]:
                self.draw.ellipse(self.box(at, 0.08), tint)
            if at == chosen or (lit and same and sign != "shade" and same in (plan.clues[at], plan.answers[at])):
                shape = self.draw.ellipse if sign == "disc" else self.draw.rectangle
                shape(self.box(at, 0.06 * (sign == "disc")), mix(self.paper, accent, 0.35))
        thin = max(1, round(self.cell * uniform(0.005, 0.035)))
        if not plan.variant and chance(0.12):
            gaps = mix(self.paper, self.ink, uniform(0.08, 0.3))
            self.add_lines(thin + 2, thin + randint(4, 8), gaps, gaps, True)
        else:
            strong = mix(self.paper, choice([self.ink, self.ink, accent]), uniform(0.5, 1))
            thick = thin + max(1, round(self.cell * uniform(0.015, 0.06)))
            self.add_lines(thin, thick, mix(self.paper, strong, uniform(0.15, 0.7)), strong, chance(0.8), uniform(0.1, 0.2) * chance(0.1))
        if chance(0.3):
            self.draw.rounded_rectangle(self.box(chosen, 0.03), self.cell * uniform(0, 0.2), None, accent, thin + 1)
        marked, layout = choice([0, 0, 0.2, 0.6, 1]), choice(["keypad", "keypad", "keypad", "centre", "corners"])
        small = min(uniform(0.14, 0.27), self.height * 0.62)
        mark_ink = mix(self.paper, choice([self.ink, accent]), uniform(0.5, 1))
        for at in cells:
            if plan.clues[at]:
                self.type(at, plan.clues[at], self.ink, 3 * (sign == "weight"))
            elif plan.answers[at]:
                self.type(at, plan.answers[at], self.ink if sign in ("shade", "weight") else accent)
            elif chance(marked):
                self.add_marks(at, layout, small, mark_ink, lambda digit: fonts.glyph(self.face, str(digit)))

    def add_marks(self, at: int, layout: str, height: float, ink: Colour, mask_of) -> None:
        digits = sorted(random.sample(range(1, 10), choice([1, 2, 2, 2, 3, 3, 4, 5, 6, 9 if layout == "keypad" else 2])))
        corners = [(0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8), (0.5, 0.2), (0.5, 0.8)]
        step = min(height * 0.8, 0.85 / len(digits))
        for index, digit in enumerate(digits):
            x, y = {
                "keypad": (0.21 + (digit - 1) % 3 * 0.29, 0.21 + (digit - 1) // 3 * 0.29),
                "centre": (0.5 + (index - (len(digits) - 1) / 2) * step, 0.5),
                "top": (0.16 + index * step, 0.2),
                "corners": corners[index % 6],
            }[layout]
            if self.plan.on_screen and chance(0.03):
                self.draw.ellipse((*self.point(at, x - 0.17, y - 0.17), *self.point(at, x + 0.17, y + 0.17)), mix(self.paper, ink, 0.35))
            self.stamp(mask_of(digit), at, x, y, height, ink, step if layout in ("centre", "top") else 0.3)

    def as_paper(self) -> None:
        plan, cells = self.plan, range(self.size**2)
        tint = mix(self.paper, hue(uniform(0, 0.8), uniform(0.3, 0.9)), uniform(0.15, 0.5))
        if not plan.variant and chance(0.2):
            self.shade_boxes(tint)
        elif chance(0.2):
            for at in random.sample(cells, 5):
                self.draw.rectangle(self.box(at), tint)
        if chance(0.4):
            self.show_through()
        thin = max(1, round(self.cell * uniform(0.01, 0.04)))
        thick = thin + round(self.cell * uniform(0.03 if plan.variant else 0.01, 0.08))
        strong = self.ink if chance(0.85) else hue(0.8, 0.6)
        self.add_lines(thin, thick, mix(self.paper, strong, uniform(0.35, 1)), strong, True)
        ink = self.ink if chance(0.85) else hue(uniform(0.6, 0.9), uniform(0.5, 0.9))
        graphite = mix(self.paper, (40, 40, 45), uniform(0.4, 0.8))
        pen_ink = choice([graphite, hue(0.2, uniform(0.1, 0.3)), hue(uniform(0.5, 0.8), uniform(0.45, 0.75), 0.63), hue(0.7, 0.8, choice([0, 0.63, None]))])
        slant, weight, tall, bolder = gauss(0.12, 0.15), randint(2, 7), uniform(0.48, 0.75), choice([0, 0, 0, 1, 2])
        package = choice(fonts.HELD_OUT_PEN if plan.held_out else fonts.PEN)
        hand = choice(fonts.faces(plan.font_folder, package)) if chance(0.5 if plan.held_out else 0.15) else None
        marked, layout = choice([0, 0, 0.15, 0.5]) * any(plan.answers), choice(["top", "top", "corners", "keypad"])
        for at in cells:
            if plan.clues[at]:
                self.type(at, plan.clues[at], ink, bolder)
                continue
            if chance(marked * (0.3 if plan.answers[at] else 1)):
                self.add_marks(at, "top" if plan.answers[at] else layout, uniform(0.17, 0.28), pen_ink, lambda digit: pen.written(digit, slant, weight + 3))
            if text := plan.answers[at]:
                mask = fonts.glyph(hand, text).rotate(gauss(0, 8), Image.BILINEAR, True) if hand else pen.written(int(text), slant, weight)
                height = tall * uniform(0.85, 1.18)
                self.stamp(mask, at, gauss(0.5, 0.06), gauss(0.52, 0.055), height, pen_ink)
                self.labels[at] = [int(text), 1, 0, height]
            elif chance(0.03):
                x, y = self.point(at, random.random(), random.random())
                self.draw.line((x, y, x + gauss(0, 0.07) * self.cell, y + gauss(0, 0.07) * self.cell), pen_ink, randint(1, 3))

    def show_through(self) -> None:
        ghost, x, y = mix(self.paper, self.ink, uniform(0.03, 0.14)), random.random(), random.random()
        height = uniform(0.2, 0.8)
        for at in range(self.size**2):
            if chance(0.5):
                mask = ImageOps.mirror(fonts.glyph(self.face, choice("123456789aemnrS"), 2)).reduce(7)
                self.stamp(mask, at, x, y, height, ghost)

    def add_cages(self) -> None:
        cages: dict[int, int] = {}
        for at in range(self.size**2):
            last = at
            if at not in cages:
                cages[at] = at
                for _ in range(randint(1, 3)):
                    last = choice([other for other in self.neighbours(last) if other not in cages] or [last])
                    cages[last] = at
        near, dashes, height = uniform(0.06, 0.13), randint(4, 9), uniform(0.14, 0.24)
        ink, width = mix(self.paper, self.ink, uniform(0.55, 1)), max(1, round(self.cell * uniform(0.01, 0.03)))
        for at, cage in cages.items():
            self.labels[at][2] = 1
            for step, line in ((-1, near), (1, 1 - near), (-self.size, near), (self.size, 1 - near)):
                for dash in range(dashes * (cages.get(at + step) != cage)):
                    ends = [near + (dash + part) / dashes * (1 - 2 * near) for part in (0, 0.55)]
                    points = [(line, end) if abs(step) == 1 else (end, line) for end in ends]
                    self.draw.line([self.point(at, *point) for point in points], ink, width)
            if at == cage:
                self.draw.rectangle((*self.point(at, 0.05, 0.05), *self.point(at, 0.1 + height * 1.3, 0.1 + height)), self.paper)
                self.stamp(fonts.glyph(self.face, str(randint(3, 29))), at, 0.08 + height * 0.7, 0.08 + height / 2, height, self.ink)
