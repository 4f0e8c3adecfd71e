"""Written by tools/fit_gambit.py: thousandths of a point for each feature."""

# A column for each number of spells left, from 1 to 11.
# fmt: off
_BY_FEATURE = (
    # a constant
    (  -976,  -1478,    682,   -597,  -3185,  -4107,  -5352,  -2488,  -1308,   2054,   2716),
    # jokers left
    (  -643,   -750,  -1081,   -957,  -1081,  -1040,  -1378,  -1830,  -1538,  -1339,   -652),
    # figures on the grid with no spell of their suit left
    ( -1413,  -1087,  -2179,    809,   1811,   2480,   1515,    723,    330,      0,      0),
    # with one
    ( -1331,   -163,   -732,    157,    728,   1389,   2307,   1940,    479,    279,      0),
    # with more
    (     0,   -199,  -1415,   -616,     57,    383,    745,    542,    376,    356,   -146),
    # figures in the deck with no spell of their suit left
    (  1008,   1174,    262,   1090,   2067,   2353,   3319,   2010,    865,      0,      0),
    # with one
    ( -1260,   -788,  -1217,   -624,    628,   1071,   1551,   1343,    753,    716,      0),
    # with two
    (     0,  -1449,  -1886,  -1418,     99,    204,    799,    766,    469,    291,   -688),
    # with three
    (     0,      0,  -2701,  -1578,   -576,   -386,     89,    236,    387,    -80,   -539),
    # all figures left, squared
    (   224,    219,    270,    222,    122,    131,     90,     68,     72,     76,    114),
    # figures in excess of their suit's spells
    (  -141,   -305,    109,      9,    308,    147,    443,    964,   1373,    810,    977),
    # lines with a figure that no spell can place
    (  1039,    943,   1345,    309,    398,    700,   1051,   1130,    661,      0,      0),
    # lines with figures of two suits
    (   -41,   -247,    117,     98,    755,    515,    985,   1261,   1491,   1100,   1267),
    # threes left
    ( -1861,    773,   1143,   1328,   1167,    913,   1180,   1018,    951,    886,    843),
    # the mismatch of places and colours, squared
    (   684,    233,    192,    162,    147,    119,     95,     61,     42,    -25,    -35),
    # the spells' colour times the grid's
    (   164,     -3,    -57,    -74,    -84,    -79,    -69,    -46,    -25,      6,     17),
    # the cheapest line for a spell in sight
    (   100,    182,    226,    219,    221,    260,    265,    334,    278,    336,    335),
    # the cheapest for the worst such spell
    (   100,    124,     58,      8,     -2,     32,     64,     26,     43,     82,     16),
    # the second cheapest for both
    (   -21,     27,     -1,     10,     16,     13,    -19,     26,     28,     14,     50),
)
# fmt: on
WEIGHTS = list(zip(*_BY_FEATURE, strict=True))
