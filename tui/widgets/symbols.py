"""What stands for each border and sign on a terminal that has only ASCII. Letters stay as they are."""

_STAND_INS = {
    "-": "─–−—",
    "=": "━",
    "|": "│▏",
    "+": "╭╮╯╰└┿♥±┤",
    ":": "┊▒",
    ".": "…·░",
    "#": "█▉▊▋▌■┃┛┏┓┗",
    '"': "“”▀",
    ",": "▄",
    "'": "‘’╸▍▎",
    "<": "←◂‹«",
    ">": "→▸›»",
    "^": "↑▲⌂",
    "v": "↓▾✓",
    "o": "○",
    "_": "□",
    "*": "•●✦★",
    "%": "◆",
    ")": "◐",
    "!": "†",
    "x": "×✗",
    "X": "✕",
    "/": "◢◤⊘",
    "\\": "◣◥",
    "$": "§",
    "&": "⚖✿",
    "@": "▼",
    "~": "≈▽",
    "B": "∞",
    "S": "⇄",
    "W": "♛",
    "P": "⚑",
    "c": "©",
    "w": "✎",
    " ": "\u00a0\u202f",
}
# Cell for cell, so that nothing moves.
IN_ASCII = {ord(sign): plain for plain, signs in _STAND_INS.items() for sign in signs}
# The arrows and the battles on Imperial's map.
IN_ASCII |= str.maketrans({"►": ">", "◄": "<", "┅": "-", "┇": ":", "✶": "*"})
