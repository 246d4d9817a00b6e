"""Boards and logs that several tests share."""

from retro.engine.golf import Rules, Scoring

ALL_RULES = [Rules(scoring, queens) for queens in (False, True) for scoring in Scoring]

DEAL_1 = """\
Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
"""

_NORMAL_1_WIN = """
D9-C,B10-E,E9-B,E8-A,D8-Home,C10-D,C9-Home,D9-Home,B10-C,A10-C,Flip E,E7-Home,A9-Home,D7-E,
A8-Home,D6-Home,E8-Home,D5-B,A7-D,A6-Home,A5-Home,B9-A,B8-Home,A4-D,E6-A,A3-D,B7-A,B6-Home,
B5-Home,B4-Home,B3-Home,B2-Home,C8-B,C7-Home,B1-C,D11-Home,D10-Home,C12-Home,C11-Home,C6-E,
A1-C,E10-C,D9-Home,C9-Home,E5-A,E4-Home,E3-Home,C5-E,C4-Home,C3-Home,C2-Home,E6-Home,D8-Home,
A5-Home,C1-Home,E1-B,D4-E,D3-Home,E1-C,D2-Home,B5-Home,A4-Home,C4-Home,D1-Home,B4-Home,
B3-Home,B2-Home,B1-Home,A3-Home,C3-Home,A2-Home,A1-Home,C2-Home,C1-Home
"""
NORMAL_1_MOVES = [move.strip() for move in _NORMAL_1_WIN.split(",")]
NORMAL_1_LOG = "\r\n".join(["Solitude log: Normal 00001", *NORMAL_1_MOVES, "WIN", ""])
