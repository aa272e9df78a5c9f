"""The same survey with six packs: python -m tests.benchmarks.gouji_six_events"""

from tests.benchmarks.gouji_events import print_surveys

if __name__ == "__main__":
    print_surveys(
        "gouji_six", [{"preset": "book"}, {"preset": "standard"}, {"preset": "book", "room": "tengzhou"}]
    )
