"""Just enough of a terminal to tell what is left on its screen and in its scrollback."""

import re

PIECE = re.compile(r"\x1b\[([?\d;]*) ?([A-Za-z])|(.)", re.DOTALL)


def left_behind(output, rows):
    """The scrollback and then the screen. The game wraps its own lines, so this need not."""
    lines, row, column = [""], 0, 0
    for count, code, letter in PIECE.findall(output):
        steps = int(count) if count.isdecimal() else 1
        if letter == "\n":
            row += 1
            lines += [""] * (row + 1 - len(lines))
        elif letter == "\r":
            column = 0
        elif letter == "\b" or code == "D":
            column = max(column - steps, 0)
        elif code == "C":
            column += steps
        elif code == "A":
            row = max(row - steps, len(lines) - rows, 0)  # Scrollback cannot be reached.
        elif code in ("J", "K"):
            lines[row] = lines[row][:column]
            if code == "J":
                lines[row + 1 :] = [""] * (len(lines) - row - 1)
        elif letter and letter.isprintable():
            lines[row] = lines[row][:column].ljust(column) + letter + lines[row][column + 1 :]
            column += 1
    return "\n".join(lines)
