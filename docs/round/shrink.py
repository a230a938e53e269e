"""Shrinks the simulator's recording, in place, to a size that suits the README."""

import sys

from PIL import Image, ImageSequence

_SCALE = 2 / 3  # which leaves each of the OLED's pixels two wide
_COLOURS = 64
_SAMPLE = (160, 100)  # of each frame, for choosing the colours
_MENU_MS = 300  # the grid still shows the first menu, until its Pico has drawn the game


def shrink(path: str) -> None:
    """Scales every frame down and gives all one palette, so that only changes are stored."""
    shots, lengths, elapsed = [], [], 0
    with Image.open(path) as film:
        size = (round(film.width * _SCALE), round(film.height * _SCALE))
        for frame in ImageSequence.Iterator(film):
            elapsed += frame.info["duration"]
            if elapsed > _MENU_MS:
                shots.append(frame.convert("RGB").resize(size, Image.Resampling.BOX))
                lengths.append(frame.info["duration"])
    samples = Image.new("RGB", (_SAMPLE[0], _SAMPLE[1] * len(shots)))
    for index, shot in enumerate(shots):
        samples.paste(shot.resize(_SAMPLE, Image.Resampling.NEAREST), (0, index * _SAMPLE[1]))
    palette = samples.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1000)
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots)
    first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0)


if __name__ == "__main__":
    shrink(sys.argv[1])
