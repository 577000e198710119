"""Lewis Pulsipher's time chart: a box a round, with spells and wanderers marked ahead."""

from grognard.workshop.time_chart.chart import TimeChart, new_chart
from grognard.workshop.time_chart.files import read_chart, save_chart
from grognard.workshop.time_chart.picture import svg
from grognard.workshop.time_chart.views import view

__all__ = ["TimeChart", "new_chart", "read_chart", "save_chart", "svg", "view"]
