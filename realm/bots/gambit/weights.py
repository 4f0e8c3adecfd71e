"""Written by benchmarks/fit_gambit.py: thousandths of a point for each feature."""

# A column for each number of spells left, from 1 to 11.
# fmt: off
_BY_FEATURE = (
    # a constant
    (  -824,   -886,   -675,   -200,  -1098,  -1005,  -1835,   -993,  -1349,  -1762,  -2778),
    # jokers left
    (  -553,   -725,  -1068,  -1211,  -1244,  -1168,  -1086,  -1283,  -1186,  -1189,  -1052),
    # figures on the grid with no spell of their suit left
    ( -1441,  -1658,   -744,   -468,    205,    430,    969,    580,    630,      0,      0),
    # with one
    ( -1290,   -456,   -245,   -151,    522,    514,    857,    852,    748,    615,      0),
    # with more
    (     0,    -37,   -699,   -873,   -487,   -483,   -287,   -299,   -224,    -58,    -77),
    # figures in the deck with no spell of their suit left
    (   980,    813,   1219,   1225,   1853,   1969,   2281,   1979,   1572,      0,      0),
    # with one
    ( -1521,  -1199,   -560,   -379,    296,    455,    857,    809,    655,    667,      0),
    # with two
    (     0,  -2047,  -1417,  -1212,   -567,   -360,     42,     31,    103,    297,    129),
    # with three
    (     0,      0,  -1831,  -1838,  -1297,  -1086,   -671,   -587,   -367,    -15,    -78),
    # all figures left, squared
    (   259,    240,    200,    189,    147,    146,    137,    143,    144,    131,    142),
    # figures in excess of their suit's spells
    (  -374,     -9,    138,    381,    452,    547,    438,    540,    489,    599,    318),
    # lines with a figure that no spell can place
    (   869,    957,   1021,    958,   1044,    959,    978,   1388,   1248,      0,      0),
    # lines with figures of two suits
    (  -171,   -267,     67,    313,    558,    836,    905,    858,   1015,   1096,    901),
    # threes left
    ( -2133,    558,   1071,   1176,   1206,   1255,   1191,   1174,   1273,   1123,   1204),
    # the mismatch of places and colours, squared
    (   678,    220,    179,    142,    124,    110,    104,     91,     92,     60,     72),
    # the spells' colour times the grid's
    (   156,      0,    -63,    -64,    -55,    -53,    -49,    -45,    -41,    -39,    -12),
    # the cheapest line for a spell in sight
    (    91,    220,    206,    232,    258,    279,    279,    296,    310,    318,    329),
    # the cheapest for the worst such spell
    (    91,     97,     59,     53,     51,     54,     62,     51,     50,     60,     59),
    # the second cheapest for both
    (     9,     39,     -9,     -7,     -7,     -1,     11,     28,     23,     25,     33),
)
# fmt: on
WEIGHTS = list(zip(*_BY_FEATURE, strict=True))
