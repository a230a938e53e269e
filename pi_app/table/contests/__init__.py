"""Today's puzzle and the clubs' contests. All but `dates` is imported when first opened."""
