"""Why it is somebody's turn, in words. The table, the refusals and the referee all say the same."""

from __future__ import annotations

from cardkit.games.climbing.gouji_engine.law import Law
from cardkit.notation.text import Text, Who

_REASONS = {  # the topic of the rule, and the sentence
    "first": ("lead", "The first lead (上班) is with {who}.", "{who}上班，先出牌。"),
    "given": ("lead", "The round begins with a lead from {who}.", "这一轮由{who}领出。"),
    "won": ("round", "Nobody beat the last play, so the lead is with {who}.", "上一手没人压，由{who}领出。"),
    "wind": (
        "round",
        "The last play went out unbeaten, so the lead is with the next seat, {who} (接风).",
        "走科的牌没人压，由下家{who}接风。",
    ),
    "failed": ("burn", "The burn failed, so the lead is with {who}.", "烧牌失败，由{who}领出。"),
    "burning": (
        "burn",
        "The lead is with the burner, {who}: it must hold a joker, or be the last play.",
        "{who}正在烧牌：除了最后一手，每次领出都要挂王。",
    ),
    "plain": (
        "turn",
        "To act: {who}, the next seat that has not passed.",
        "轮到{who}：没过牌的人按顺序上牌。",
    ),
    "opposite": (
        "guarded",
        "To act: {who}. Only the 对头 may answer a 够级牌 from {owner}.",
        "轮到{who}：{owner}出了够级牌，只有对头能上。",
    ),
    "headless": (
        "head",
        "To act: {who}. A 无头 seat may answer anybody's 够级牌.",
        "轮到{who}：无头的人可以压任何人的够级牌。",
    ),
    "headless_owner": (
        "head",
        "To act: {who}. Anybody may answer a 够级牌 from a 无头 seat.",
        "轮到{who}：无头的人出够级牌，谁都可以压。",
    ),
    "melee": (
        "melee",
        "To act: {who}. In 乱缠 anybody may answer any play, in turn.",
        "轮到{who}：乱缠时什么牌都按顺序上。",
    ),
    "yielded": (
        "yield",
        "Back to {who}: after a 让牌 the others passed, so now it is play or pass.",
        "又轮到{who}：让牌后别人都过了，现在要么上牌，要么过牌。",
    ),
}


def why_turn(reason: str, who: int, owner: int | None) -> Text:
    return Text(*_REASONS[reason][1:], who=Who(who), owner=None if owner is None else Who(owner))


def turn_rule(reason: str, law: Law) -> str:
    return law.rule(_REASONS[reason][0])
