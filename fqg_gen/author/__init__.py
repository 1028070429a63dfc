"""From a scenario to kept challenges: prompts, and the loop of draft, verify and repair."""
