"""Valid files that no part of Grognard writes, with as many of each format's features as fit."""

CHESS = [
    "8/8/8/3pP3/8/8/P7/R3K2R|8/1P6/8/8/8/8/6p1/8|r3k2r/8/8/8/8/8/8/8 w KQkq - 3 12",
    "8/8/8/8/8/8/8/K7|8/8/8/8/3Q4/8/8/8|7k/8/8/8/8/8/8/1n6 b - - 0 1",
]

ORDERS = """\
Spring 1901
England: F Lon - Nth; A Lvp -> Yorkshire # a comment
F Edi S F Lon - North Sea
FRANCE
1. Paris to Burgundy
2. A Mar supports A Par-Bur
> F Bre C A Pic - Lon via convoy
Russia
F StP(sc) - Bot, A Mos holds, build F StP/nc, disband A War, waive
"""
CRUSADERS_ORDERS = "England\nA/F Corn - ENGL\nA Nmdy R Anjo\nFrance: A Arag S A Nmdy, build A Pari"
POSITION = """\
Variant: crusadomacy
Option: eliminate_at_sea = yes
Phase: Fall 1163, retreats

England
  Units: A/F Corn, A Lein, A ENGL
  Dislodged: A Nmdy to Anjo, Brit
  Centres: Corn, Lein, Lond, Nmdy, York
  Tenure: Lein 1

France
  Units: A Nmdy, F ENGL, A Arag
  Centres: Aqui, Arag, Burg, Flan, Pari, Toul
  Homes: Aqui, Arag, Burg, Flan, Pari, Toul

Neutral
  Units: A Cast, A Port
"""
WINTER = (
    "Phase: W1902A\nRussia\nUnits: F StP/nc, A Mos\nCentres: StP, Mos, War, Swe\nItaly\nSCs: none"
)

_VOTABLE = """<?xml version="1.0"?><VOTABLE version="1.3"><RESOURCE>
<COOSYS ID="c" system="eq_FK5" equinox="J2000"/><TABLE name="near" nrows="2">
<FIELD name="name" datatype="char" arraysize="8"/>
<FIELD name="ra" datatype="double" unit="deg" ref="c"/>
<FIELD name="dec" datatype="double" unit="deg"/><FIELD name="plx" datatype="float" unit="mas"/>
<DATA><TABLEDATA><TR><TD>One</TD><TD>90</TD><TD>0</TD><TD>500</TD></TR>
<TR><TD>Two</TD><TD>10.5</TD><TD>-3</TD><TD>400</TD></TR></TABLEDATA></DATA>
</TABLE></RESOURCE></VOTABLE>"""
_ECSV = """\
# %ECSV 1.0
# ---
# datatype:
# - {name: source_id, datatype: int64}
# - {name: ra, unit: deg, datatype: float64}
# - {name: dec, unit: deg, datatype: float64}
# - {name: parallax, unit: mas, datatype: float64}
source_id ra dec parallax
1 217.4 -62.7 768.1
2 269.4 4.7 546.9
"""
_VIZIER = """\
#RESOURCE=near
#Name: I/1
#Title: Near stars
#Coosys J2000: eq_FK5 J2000
Name\tRAJ2000\tDEJ2000\tPlx\te_Plx\tSpType\tVmag
 \t"h:m:s"\t"d:m:s"\tmas\tmas\t \tmag
----\t----\t----\t----\t----\t----\t----
Sirius\t06 45 08.9\t-16 42 58\t379.2\t1.6\tA1V\t-1.46
Procyon\t07 39 18.1\t+05 13 30\t284.6\t1.3\tF5IV\t0.38
"""
_HIPPARCOS = (
    f"{' 32349   5 0 1  1.7678185359 -0.2916993748  379.21':<83}{'  1.58':<46}{'-1.0876':<20}\n"
)
SHEETS_OF_STARS = [
    "Name,RA J2000 (hours),Dec,Distance (ly),Error,Class,Mag\n"
    'Sirius A,6.75,-16.5,8.6,0.04,A1V,-1.4\n"Sirius B",6h 45m 0s,-16 30,8.6 ly,0.04,DA2,8\n'
    "Procyon,07:39:18,5.2,11.4,9,F5,0.4\n",
    "J2000\nname;ra;dec;parallax;parallax_error\n;deg;deg;arcsec;arcsec\n"
    "Vega;279,2;38,8;0,13;0,001\nAltair;297,7;8,9;0,195;0,001\n",
    "id,hip,proper,ra,dec,dist,mag,spect,x,y,z,rarad,decrad,comp,comp_primary\n"
    "0,,Sol,0,0,0,-26.7,G2V,0,0,0,0,0,1,0\n1,7,Far,1,2,100000,9,K0,1,1,1,0.26,0.03,1,1\n"
    "2,32349,Sirius,6.75,-16.7,2.6,-1.4,A0,-0.5,2.5,-0.8,1.77,-0.29,1,2\n",
    _VIZIER,
    _HIPPARCOS,
]
OBSERVATORY_FILES = [_VOTABLE, _ECSV]

PSIONIC = """\
grognard psionics 1
name: Anya
rules: burke
seed: 1
age: 22
weight: 72
gear: 2 kg
rating: 15
telepathy: 15
clairvoyance: 15
telekinesis: 15
awareness: 15
teleportation: 15

"""
ENTRIES = [
    "use teleport at 600 km carrying 2 kg up 300 m\nwait 4 hours\nrest\ntake booster\nwait",
    "use assault on sleeping psionic against 7 at 3 m\nwound strength 4\nheal all\nwait 3 rounds",
    "use move 4 kg at very long\nwait until 18:00\nset rating 9, gear 8 kg, helmet yes",
    "tables probe, cost = 6; see, level = 4\nuse probe\ntables ours\npractise 13",
    "use transfer on sleeping person host 9A8\nwait 1 hour\nwound 2\nset distance 3 km",
    "use astral projection\nwait 10 minutes\nfly to 5 km\nreturn",
    "wound 3\nuse regeneration by 2\nrest\nuse enhanced strength by 3\nwait 20 minutes",
    "use teleport with unwilling 20 kg down 30 m in space",
]
NOVICE = "grognard psionics 1\nname: Bo\nrules: base\nseed: 2\n\ntest rolled 4 5\ntrain\nweigh\n"
