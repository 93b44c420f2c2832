"""Background jobs. The sweeper finds due work and queues it, and workers run it.

To add a kind of job, add a module here that defines a `service.jobs.job.Job`.
"""
