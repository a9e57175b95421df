"""The models: the papers' own, and the recommended ones on trained word vectors."""
