"""The routes. Each translates between HTTP and the runtime, and does nothing else."""
