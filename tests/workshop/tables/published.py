"""Published tables, as facts to test against. The games belong to their publishers."""

from grognard.workshop.tables.files import read_text

OGRE = """Die,1:2,1:1,2:1,3:1,4:1
1,NE,NE,NE,D,D
2,NE,NE,D,D,X
3,NE,D,D,X,X
4,NE,D,X,X,X
5,D,X,X,X,X
6,X,X,X,X,X
below,NE
above,X
"""
AFRIKA_KORPS = """Die,1-6,1-5,1-4,1-3,1-2,1-1,2-1,3-1,4-1,5-1,6-1
1,AE,AE,AB2,AB2,DB2,DE,DE,DE,DE,DE,DE
2,AE,AE,AE,AB2,EX,EX,EX,EX,EX,DB2,DB2
3,AB2,AB2,AB2,AB2,AB2,DB2,DB2,DB2,DE,DE,DE
4,AE,AB2,AB2,AB2,AB2,AB2,AB2,DB2,DB2,DB2,DE
5,AE,AE,AE,AE,AE,AE,EX,EX,DB2,DE,DE
6,AE,AE,AE,AE,AE,AE,AE,DE,DE,DE,DE
below,forbidden
above,DE
"""
NAPOLEON_AT_WATERLOO = """Second edition
Die,1:5,1:4,1:3,1:2,1:1,2:1,3:1,4:1,5:1,6:1
1,AE,Ar,Ar,Dr,Dr,Dr,DE,DE,DE,DE
2,AE,AE,Ar,Ar,Dr,Dr,Dr,DE,DE,DE
3,AE,AE,AE,Ar,Dr,Dr,Dr,Dr,DE,DE
4,AE,AE,AE,Ar,Ar,Dr,Dr,Dr,DE,DE
5,AE,AE,AE,Ar,Ar,EX,Dr,EX,EX,DE
6,AE,AE,AE,AE,Ar,Ar,EX,EX,EX,DE
exchange,defender
"""
ARNHEM = """Die;-7;-6,5;-4,3;-2;-1;0;+1;+2,3;+4,5;+6-8;+9-11;+12
1;A1;A1;A1;Br;D1;D2;D2;D2;D2;D3;D4;De
2;A1;A1;A1;A1;Br;D1;D2;D2;D2;D2;D3;D4
3;A1;A1;A1;A1;A1;Br;D1;D2;D2;D2;D2;D3
4;A2;A1;A1;A1;A1;Br;Br;D1;D2;D2;D2;D2
5;A2;A2;A1;A1;A1;A1;Br;Br;D1;D2;D2;D2
6;Ae;Ae;A2;A1;A1;A1;A1;Br;Br;Br;D2;D2
"""
ALL = [OGRE, AFRIKA_KORPS, NAPOLEON_AT_WATERLOO, ARNHEM]


def pasted(text, **rules):
    return read_text(text, "t.csv", **rules)
