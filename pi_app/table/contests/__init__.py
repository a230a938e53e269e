"""Today's puzzle and the clubs' contests. Their pages are imported when first opened."""
