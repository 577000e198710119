"""What a column's heading says: what it holds and, with luck, its unit and frame."""

import re
from typing import NamedTuple

# The first spelling is the best, where a file has several.
_SPELLINGS = {
    "name": "name proper starname star commonname propername mainid identifier object",
    "id": "id designation sourceid source hip hipname hr gj gliese hd catalognumber "
    "cataloguenumber number no",
    "system": "system",
    "component": "component comp",
    "class": "spectralclass spectraltype sptype spectype spect sp stspttype class spectrum",
    "magnitude": "magnitude vmag mag magv apparentmagnitude stvmag photgmeanmag gmag hpmag",
    "ra": "ra rightascension",
    "dec": "dec de decl declination",
    "l": "glon l galacticlongitude",
    "b": "glat b galacticlatitude",
    "parallax": "parallax plx plxvalue par",
    "parallax error": "parallaxerror eplx plxerr plxerror parallaxerr eparallax "
    "parallaxuncertainty",
    "parallax over error": "parallaxovererror rplx",
    "distance": "distance dist stdist sydist",
    "distance error": "distanceerror disterror disterr edist distanceuncertainty",
    "error": "error err uncertainty",
    "plus": "stdisterr1 sydisterr1",
    "minus": "stdisterr2 sydisterr2",
    "near": "near nearlimit",
    "far": "far farlimit",
    "x": "x",
    "y": "y",
    "z": "z",
    "frame": "frame",
    "warnings": "warnings",
    "catalog": "catalog",
    "credit": "credit",
}
_ROLES = {
    spelling: (role, rank)
    for role, spellings in _SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split())
}
_UNITS = {
    "hours": r"h|hr|hrs|hours?|hourangle|hms|hhmmss",
    "degrees": r"d|degs?|degrees?|°|dms|ddmmss",
    "radians": r"rad|radians?",
    "mas": r"mas|milliarcsec(ond)?s?",
    "arcsec": r"arcsec(ond)?s?|\u2033|\u201d",
    "pc": r"pc|parsecs?",
    "kpc": r"kpc|kiloparsecs?",
    "ly": r"ly|lyr|lightyears?",
}
_FRAMES = {"equatorial": r"j?2000(\.0)?|icrs|fk5", "b1950": r"b?1950(\.0)?|fk4"}
_GLUED = re.compile(r"(ra|dec?)(j2000|b1950|icrs|2000|1950)?(deg|rad|hms|dms)?")


class Heading(NamedTuple):
    text: str
    role: str = ""
    rank: int = 0
    unit: str = ""  # one of ours, or else as it was written
    frame: str = ""


def heading(text: str, unit: str = "", frame: str = "") -> Heading:
    """Such as `RA (J2000, hours)`, `parallax_mas` or `RAJ2000`. A declared unit comes first."""
    spelt = re.sub(r"light[-\s_]*y", "lighty", text[:200].lower().replace('")', "arcsec)"))
    spelt = re.sub(r"(milli)?[- ]?arc[- ]sec", r" \1arcsec", spelt)
    spelt = re.sub(r"\b(hh?|dd?)[: ](mm?)[: ](ss?)\b", r"\1\2\3", spelt)
    name, *asides = re.split(r"[(\[]", spelt)
    first, *words = re.findall(r"[^\W_]+(?:\.0)?|°", name) or [""]
    if glued := _GLUED.fullmatch(first):
        first, words = glued[1], [*filter(None, glued.groups()[1:]), *words]
    said, strange = "", ""
    notes = re.findall(r"[^\s,;)\]]+", " ".join(asides))
    for word in (*words, *notes):
        if unit_named(word):
            said = unit_named(word)
        elif frame_named(word):
            frame = frame or frame_named(word)
        elif word in ("in", "decimal", "epoch", "equinox"):
            continue
        elif word in notes:
            strange = word
        else:
            first += word
    role, rank = _ROLES.get(first, ("", 0))
    if role in ("l", "b"):
        frame = "galactic"
    declared = unit.strip('" ')
    return Heading(text, role, rank, unit_named(declared) or declared or strange or said, frame)


def unit_named(text: str) -> str:
    word = re.sub(r'[-\s:"()\[\]]', "", text.lower())
    return next((unit for unit, form in _UNITS.items() if re.fullmatch(form, word)), "")


def frame_named(text: str) -> str:
    word = text.strip().lower()
    if word in ("galactic", "equatorial"):
        return word
    return next((frame for frame, form in _FRAMES.items() if re.fullmatch(form, word)), "")
