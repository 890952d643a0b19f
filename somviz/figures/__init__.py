"""Still pictures: Plotly figures, thumbnails and colors."""
