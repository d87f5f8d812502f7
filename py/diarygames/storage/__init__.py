"""All that is kept between visits: its formats and the export, over one store protocol."""
