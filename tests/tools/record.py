"""Write a game's recorded deal, played by its strategy: python -m tests.tools.record go 3 size=9"""

import sys

import cardkit
from tests.playing import GAME_TESTS, transcript

if __name__ == "__main__":
    game_id, seed, *options = sys.argv[1:]
    game = cardkit.game(game_id, **dict(option.split("=") for option in options))
    text = transcript(game.play_out(game.deal(int(seed)), int(seed)))
    (GAME_TESTS / game_id).mkdir(exist_ok=True)
    (GAME_TESTS / game_id / "recorded.txt").write_text(text, "utf-8")
