# A short win of each headline game, pinned so that no change to the solver slows the page tests.
fortress:
  deal: 1103
  moves: >-
    t3-f4 t2-t5 t10-t8 t10-f2 t1-t4 t10-t4 t3-t10 t3-f2 t2-t10 t9-t4 t3-t9 t2-t3 t2-f1 t2-t10 t2-f2
    t6-t2 t6-f1 t8-f1 t8-f1 t8-f4 t8-f3 t9-f1 t9-f1 t8-t10 t6-t1 t6-f1 t8-t6 t7-t8 t7-f2 t7-f1 t2-f1
    t1-f2 t1-f2 t1-t5 t1-f4 t1-t9 t1-f4 t8-f4 t7-t1 t7-f4 t10-f4 t10-f4 t10-f4 t10-f4 t10-f4 t9-f4
    t9-f4 t9-f3 t5-f3 t5-f3 t5-f3 t6-f3 t6-f3 t1-t10 t5-t1 t5-t10 t5-t2 t1-t5 t9-t2 t4-t1 t4-t6
    t1-t6 t4-t1 t4-t7 t4-f1 t10-f1 t10-f1 t10-f1 t1-t7 t4-t1 t4-f3 t4-f2 t6-f3 t6-f3 t7-f3 t7-f3
    t1-f3 t5-f2 t5-f2 t3-f2 t3-f2 t2-f2 t2-f2
chessboard:
  deal: 16
  moves: >-
    t3-f3 t5-t8 t9-t8 t9-f2 t4-f2 t5-t6 t5-f4 t2-t4 t2-f3 t1-t5 t7-t1 t7-t1 t7-f1 t7-f2 t7-f3 t9-t7
    t9-f1 t3-t9 t3-f3 t3-f1 t2-f1 t2-t7 t2-f3 t2-t9 t6-t3 t6-f1 t6-f4 t8-f4 t8-f4 t8-f4 t8-f4 t9-f4
    t9-f4 t9-f4 t8-f4 t3-f1 t3-f1 t10-t2 t10-f3 t6-f3 t10-t6 t10-t3 t10-f3 t8-t9 t8-f3 t7-t8 t7-t8
    t5-t7 t5-f2 t5-f4 t7-f2 t4-t5 t4-f4 t4-f3 t5-f4 t2-f3 t4-t8 t1-t2 t1-t2 t1-f1 t1-f3 t4-f3 t2-f1
    t2-f1 t1-t8 t1-f2 t9-f2 t1-f1 t8-f2 t8-f2 t8-f2 t8-f2 t6-f1 t6-f1 t6-f2 t3-f2
selective-castle:
  deal: 14
  moves: >-
    t7-f4 t3-t7 t3-t7 t4-t7 t3-t7 t4-t7 t4-t7 t4-f3 t4-t7 t5-t7 t5-f1 t4-f1 t7-f1 t4-t7 t8-t7 t6-t8
    t5-t4 t5-f3 t5-f2 t7-f2 t7-f2 t7-f2 t7-f2 t7-t5 t4-t5 t3-t4 t3-f4 t6-f4 t6-t5 t1-t3 t1-f2 t1-f3
    t5-f3 t5-f3 t5-f3 t5-f2 t2-f2 t7-f3 t4-t6 t2-t4 t8-t4 t1-t4 t1-t8 t1-f2 t6-t4 t6-t1 t6-t5 t6-t4
    t7-t4 t1-t5 t8-t6 t1-t8 t5-t6 t7-t1 t7-f2 t7-t5 t7-t4 t7-f3 t7-f4 t2-f4 t2-t7 t2-f1 t2-f2 t3-f1
    t3-f4 t7-f1 t7-f4 t4-f1 t4-f4 t1-f4 t3-t6 t8-t2 t8-t1 t8-f3 t8-f1 t6-f3 t5-f3 t4-f1 t8-f1 t4-f4
    t6-f4 t6-f2 t2-f4 t1-f4 t2-f2 t4-f1 t5-f1 t4-f3 t8-f3 t4-f1
duchess:
  deal: 1
  moves: >-
    r3-f1 r1-t3 r2-t3 r2-f2 t4-t2 r2-t4 t3-t4:3 r1-t3 r1-t3 deal deal deal deal s1-t1 r3-t1 r3-f3
    deal deal deal deal s1-f4 deal deal s1-f2 s1-t1 deal s1-t2 s1-t4 deal deal deal s1-t2 s1-f4
    w1-f4 s1-f1 s1-f3 t4-t2:5 r4-t4 r4-f3 t2-f4 deal s1-t1 deal s1-t2 s1-t4 deal deal deal s1-t4
    s1-f4 deal s1-t3 deal deal s1-f3 r4-t3 deal deal deal deal deal deal deal deal deal deal deal
    s1-f4 s1-f2 t2-f2 deal s1-f2 t2-f3 t2-f2 t1-f3 t2-f3 t1-f4 t1-f3 t3-f3 t2-f4 t1-f4 t1-f3 s1-t1
    s1-f1 t2-t1:4 w1-t2 w1-f1 t3-f4 w1-t1 t4-t2:3 w1-t4 w1-f4 t3-f3 t3-f4 w1-t3 w1-f4 t2-t4:4 w1-t2
    w1-t1 w1-f3 t3-f3 w1-t3 w1-t2 w1-f1 t4-f1 t1-f1 t4-f2 t4-f1 t1-f2 t1-f1 t4-f2 t4-f1 t1-f2 t1-f1
    t2-f2 t2-f1 t1-f2 t1-f1 t3-f2
