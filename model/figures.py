"""Drawn people, for the demo and wherever a picture of a real one must not go."""

import colorsys
import io
import random

from PIL import Image, ImageDraw, ImageEnhance

Color = tuple[int, int, int]

SKINS = ((241, 200, 170), (214, 160, 120), (160, 108, 72), (104, 68, 46))
HAIRS = ((26, 22, 20), (78, 50, 30), (186, 148, 80), (150, 150, 150))
TROUSERS = ((28, 30, 36), (48, 72, 124), (190, 172, 132), (225, 225, 220), (110, 40, 44))
GOLDEN_RATIO = 0.618034


def draw(person: int, shot: int = 0) -> bytes:
    """A 64 × 128 JPEG. The person decides the clothes; the shot, the pose, place and light."""
    wardrobe, scene = random.Random(person), random.Random(f"{person}/{shot}")
    # Steps of the golden ratio keep consecutive people's hues far apart.
    shirt = _color(person * GOLDEN_RATIO, wardrobe.uniform(0.6, 0.9), wardrobe.uniform(0.6, 0.95))
    skin, hair = wardrobe.choice(SKINS), wardrobe.choice(HAIRS)
    trousers = TROUSERS[person % len(TROUSERS)]
    shorts, sleeves, striped, bag = (wardrobe.random() < 0.4 for _ in range(4))

    canvas = Image.new("RGB", (256, 512), _color(scene.random(), 0.06, scene.uniform(0.5, 0.7)))
    pen = ImageDraw.Draw(canvas)
    pen.rectangle(
        (0, scene.randint(300, 400), 256, 512), _color(0.1, 0.08, scene.uniform(0.4, 0.6))
    )
    x, stride = 128 + scene.randint(-12, 12), scene.randint(0, 26)
    for side in (-1, 1):
        hip, foot = x + side * 24, x + side * (24 + stride)
        knee = (hip + foot) / 2
        pen.line((knee, 370, foot, 476), skin if shorts else trousers, 32)
        pen.line((hip, 260, knee, 376), trousers, 46)
        pen.ellipse((foot - 24, 466, foot + 24, 494), hair)
        shoulder, hand = x + side * 56, x + side * (66 + scene.randint(0, 14))
        pen.line((shoulder, 126, hand, 280), shirt if sleeves else skin, 24)
        pen.line((shoulder, 114, (shoulder + hand) / 2, 186), shirt, 30)
    pen.rectangle((x - 12, 84, x + 12, 110), skin)
    pen.rounded_rectangle((x - 54, 102, x + 54, 276), 22, shirt)
    for row in range(132, 260, 32) if striped else ():
        pen.rectangle((x - 54, row, x + 54, row + 12), (238, 238, 232))
    if bag:
        pen.line((x - 44, 106, x + 52, 250), HAIRS[0], 9)
        pen.rounded_rectangle((x + 34, 236, x + 92, 296), 8, HAIRS[1])
    pen.ellipse((x - 30, 20, x + 30, 94), skin)
    pen.chord((x - 33, 14, x + 33, 88), 175, 365, hair)

    file = io.BytesIO()
    lit = ImageEnhance.Brightness(canvas.reduce(4)).enhance(scene.uniform(0.9, 1.1))
    lit.save(file, "JPEG", quality=92)
    return file.getvalue()


def _color(hue: float, saturation: float, value: float) -> Color:
    red, green, blue = (round(255 * c) for c in colorsys.hsv_to_rgb(hue % 1, saturation, value))
    return red, green, blue
