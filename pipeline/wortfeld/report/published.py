"""The papers' figures, measured on SdeWaC (884M words) and on their own items."""

# Zarcone, Utt & Padó (2012), Table 2: accuracy, coverage, backoff accuracy. Then the backoff
# accuracy in Zarcone's thesis (2014), after a bug fix.
EVENT_COLUMNS = ["accuracy", "coverage", "backoff_accuracy", "thesis_backoff_accuracy"]
EVENTS = {
    "b_p": (0.50, 1.00, 0.50, 0.50),
    "sov_p": (0.62, 0.44, 0.55, 0.55),
    "so_p": (0.75, 0.75, 0.69, 0.69),
    "b_s": (0.50, 1.00, 0.50, 0.50),
    "sov_sum": (0.68, 0.98, 0.68, 0.66),
    "sov_product": (0.56, 0.94, 0.56, 0.53),
    "so_sum": (0.68, 0.98, 0.68, 0.66),
    "so_product": (0.70, 0.98, 0.70, 0.68),
}

# Bott & Schulte im Walde (2014), Table 2: rho at sizes 1, 2, 5, 10 and 20.
WINDOWS = {
    "original": (0.2102, 0.2507, 0.2308, 0.2416, 0.2668),
    "restored": (0.3058, 0.2910, 0.3696, 0.3008, 0.1859),
}

# Their Table 3: rho by the particle verb's frequency in the HGC corpus.
BANDS = {
    **{"3–5": 0.16, "6–10": 0.27, "11–18": 0.26, "19–55": 0.59},
    **{"56–110": 0.25, "111–300": 0.06, "301–6,000": 0.13},
}
