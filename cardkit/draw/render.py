"""The one renderer: a scene and a width in, escaped SVG with labelled targets out."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.draw import svg
from cardkit.draw.grid import draw_grid
from cardkit.draw.html import Html, image
from cardkit.draw.network import draw_network
from cardkit.draw.piles import draw_row, draw_tableau
from cardkit.draw.players import draw_plates, draw_ring
from cardkit.draw.scene import Caption, Grid, Keys, Network, Part, Plates, Ring, Row, Scene, Tableau, Track
from cardkit.draw.svg import Block
from cardkit.draw.track import draw_track
from cardkit.notation.text import Text, Voice, voice

NARROWEST, WIDEST = 48, 1150  # on a wider screen the picture is scaled up, so a projector gets large cards

_ON_ANY_PAGE = "#7d8790"  # a grey that shows on light and dark pages


def render(scene: Scene, width: float, names: Sequence[str] = ()) -> str:
    speaker = voice(names)
    width = min(max(width, NARROWEST), WIDEST)
    margin = (8 if width < 500 else 18) if scene.felt else 2
    ink = svg.CHALK if scene.felt else _ON_ANY_PAGE
    drawn, y = [], margin + 2.0 * scene.felt
    for part in scene.parts:
        block = _draw(part, width - 2 * margin, speaker, ink)
        drawn.append(svg.moved(block.svg, margin, y))
        y += block.height + 10
    height = y - 10 + margin + 2
    if scene.felt:
        drawn.insert(
            0, svg.rect(1.5, 1.5, width - 3, height - 3, "#1a5a41", rx=16, stroke="#123c2c", stroke_width=3)
        )
    description = speaker.word(scene.status or Text("A picture of the game", "局面图"))
    return svg.document("".join(drawn), width, height, description, "group")


def picture(scene: Scene, width: float, alt: object, names: Sequence[str] = ()) -> Html:
    """The scene as an HTML image, for places where nothing is tapped."""
    return image(render(scene, width, names), voice(names).word(alt))


def _draw(part: Part, width: float, speaker: Voice, ink: str) -> Block:
    match part:
        case Row():
            return draw_row(part, width, speaker, ink)
        case Tableau():
            return draw_tableau(part, width, speaker, ink)
        case Ring():
            return draw_ring(part, width, speaker)
        case Plates():
            return draw_plates(part, width, speaker)
        case Grid():
            return draw_grid(part, width, speaker)
        case Network():
            return draw_network(part, width, speaker)
        case Track():
            return draw_track(part, width)
        case Keys():
            return _draw_keys(part, width, speaker)
        case Caption(text):
            lines = svg.wrapped(speaker.word(text), 15, width)
            drawn = (svg.label(line, width / 2, 10 + 21 * i, 15, ink) for i, line in enumerate(lines))
            return Block("".join(drawn), 21 * len(lines))


def _draw_keys(keys: Keys, width: float, speaker: Voice) -> Block:
    height, gap = 38, 5
    texts = [speaker.word(key.target.label) for key in keys.keys]
    wanted = min(max(svg.text_width(text, 14) for text in texts) + 14, 84)
    across = min(len(texts), max(int((width + gap) // (max(wanted * 0.8, 40) + gap)), 1))
    key_width = min((width + gap) / across - gap, max(wanted, 56))
    drawn = []
    for index, (key, text) in enumerate(zip(keys.keys, texts, strict=True)):
        fill, ink = ("#1a6b4b", svg.PAPER) if key.chosen else ("#eef1ee", svg.INK)
        art = svg.rect(0, 0, key_width, height, fill, rx=9, stroke="#9aa79f", class_="edge")
        art += svg.label(svg.shortened(text, 13, key_width - 2), key_width / 2, height / 2, 14, ink)
        if key.badge:
            art += svg.circle(key_width - 7, 6, 8, svg.GOLD)
            art += svg.label(key.badge, key_width - 7, 6, 11, svg.INK, font_weight=700)
        place = svg.moved(art, index % across * (key_width + gap), index // across * (height + gap))
        drawn.append(svg.tappable(place, key.target, speaker, pressed=key.chosen))
    return Block("".join(drawn), -(-len(texts) // across) * (height + gap) - gap)
