"""Lewis Pulsipher's time chart: a box a round, with spells and wanderers marked ahead."""
