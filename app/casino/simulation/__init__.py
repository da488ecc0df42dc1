"""What `craps compare` and the lab share. Read `simulation`, then `playbook`."""
