from prometheus_client import Counter, Gauge

MOVES = Counter("liarsdice_moves", "Calls, challenges and exacts stored.", ["by"])
STREAMS = Gauge("liarsdice_streams", "Open event streams.", multiprocess_mode="livesum")
