"""Work that no request causes: CPU turns, clocks, expiry and periodic jobs."""
