"""From papers to ranks, prizes and the workbook."""
