"""Writes the locale's list of what small children make of the words of moves and answers.

Each word's sounds are changed by the habits of young speech. Vosk hears only words that its model
knows, so each result is written as one or two such words, which sound the same.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from benchmarks.sound_alikes import RUDE, commonest_words, pronounced
from voicegame.language.grammar import grammar_for
from voicegame.language.locale import LOCALE
from voicegame.language.words import words_of
from voicegame.speech.hearing.vocabulary import is_standing

CONTEXTS = ["question", "choice", "donkey", "dragon"]
LONGEST = 6  # letters, in a word of the model's
HEADING = "# How small children say some words. Written by `python -m benchmarks.young_words`.\n"
# Sounds are in eSpeak NG's alphabet, each followed by a space.
VOWEL = "[aeiouAEIOUV03@]"
HABITS = [
    (rf"\br (?={VOWEL})", "w "),  # woll
    (rf"\bl (?={VOWEL})", "w "),  # pway
    (rf"\bl (?!{VOWEL})", ""),  # bid, for build
    (r"@L ", "oU "),  # appo
    (r"\bs ", "T "),  # yeth
    (r"\bS ", "s "),  # puss
    (r"\bT ", "f "),  # free
    (r"\bD ", "d "),  # da
    (r"^([pbkfT]) [lr] ", r"\1 "),  # pum
    (r"^dZ ", "d "),  # doker
]
MOST_HABITS = 2
LEFT_OUT = {"rolled"}  # Its forms, such as "walled", would draw off a child's "woll".
# The game's only use for it is "what is a free hop", and "three" is far likelier.
SPARED = {"free"}
# A recogniser cannot keep these apart.
SAME = [(r"(O:|A:|0|O) l ", "oU l "), (r"\baa ", "a "), (r"^O w ", "oU w "), (r"^w I ", "w i: ")]


def blurred(sounds: str) -> str:
    for some, same in SAME:
        sounds = re.sub(some, same, sounds)
    return sounds


def young_sounds(sounds: str) -> set[str]:
    found = set()
    for count in range(1, MOST_HABITS + 1):
        for habits in combinations(HABITS, count):
            young = sounds
            for grown, small in habits:
                young = re.sub(grown, small, young)
            found.add(blurred(young))
    return found - {blurred(sounds)}


def spellings(sounds: str, lexicon: dict[str, list[str]]) -> Iterator[str]:
    """Each way to say it as one word, or else one way as two."""
    if sounds in lexicon:
        yield from lexicon[sounds]
        return
    for cut in (match.end() for match in re.finditer(" ", sounds)):
        if sounds[:cut] in lexicon and sounds[cut:] in lexicon:
            yield f"{lexicon[sounds[:cut]][0]} {lexicon[sounds[cut:]][0]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, required=True)
    known = commonest_words(parser.parse_args().model)
    known = [w for w in known if re.fullmatch(f"[a-z]{{2,{LONGEST}}}", w) and not RUDE.search(w)]
    grammar = grammar_for("common", *CONTEXTS)
    now = [ways for command, ways in grammar.plainest.items() if not is_standing(grammar, command)]
    wanted = sorted({word for ways in now for word in words_of(" ".join(ways[:3]))} - LEFT_OUT)
    sounds = {w: " ".join(s) + " " for w, s in pronounced([*known, *wanted]).items()}
    by_sound: dict[str, dict[str, str]] = defaultdict(dict)
    for word in known:  # commonest first
        by_sound[blurred(sounds[word])].setdefault(sounds[word], word)
    lexicon = {blur: list(words.values()) for blur, words in by_sound.items()}
    # A word that the game has a use for, such as "whoa", must never be taken for another.
    taken = {sounds[word] for word in grammar.vocabulary - SPARED if word in sounds}
    lines = []
    for word in wanted:
        forms = {form for young in young_sounds(sounds[word]) for form in spellings(young, lexicon)}
        if free := sorted(form for form in forms if sounds.get(form) not in taken):
            lines.append(f"{word}: {', '.join(free)}\n")
    (LOCALE / "hearing-young.txt").write_text(HEADING + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
