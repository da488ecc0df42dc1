"""The lab, which plays betting routines at many tables and says how they fared."""
