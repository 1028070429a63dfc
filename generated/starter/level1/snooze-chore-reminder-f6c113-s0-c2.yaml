# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: snooze-chore-reminder-f6c113-s0-c2
family: snooze-chore-reminder-f6c113
title: Snooze the next reminder for a chore
kind: workflow
domain: household
complexity: easy
tags: [chores, reminders]

prompt: >-
  I won't get to "Mop the floor" in the bathroom on time. Could you snooze the next reminder for
  that chore by 5 days? I mean just the earliest one that's still pending, counting from the date
  it's set for. Tell me its new date, as YYYY-MM-DD.

seed_sql: |
  CREATE TABLE chores (id INTEGER PRIMARY KEY, title TEXT NOT NULL, room TEXT NOT NULL, assignee TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0, UNIQUE (title, room));
  CREATE TABLE reminders (id INTEGER PRIMARY KEY, chore_id INTEGER NOT NULL REFERENCES chores (id), remind_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE supplies (chore_id INTEGER NOT NULL REFERENCES chores (id), item TEXT NOT NULL, stored_in TEXT NOT NULL);
  CREATE TABLE completions (chore_id INTEGER NOT NULL REFERENCES chores (id), done_on TEXT NOT NULL, done_by TEXT NOT NULL);
  CREATE TABLE guides (title TEXT NOT NULL, instructions TEXT NOT NULL);
  CREATE TABLE service_offers (title TEXT NOT NULL, company TEXT NOT NULL, price REAL NOT NULL);
  CREATE TABLE shopping_items (item TEXT NOT NULL, quantity TEXT NOT NULL);
  CREATE TABLE meals (weekday TEXT NOT NULL, dish TEXT NOT NULL);
  CREATE TABLE bills (payee TEXT NOT NULL, amount REAL NOT NULL);
  INSERT INTO chores (id, title, room, assignee, archived) VALUES
    (21290, 'Wash the windows', 'living room', 'Ulrike', 0),
    (22491, 'Change the sheets', 'main bedroom', 'Anders', 0),
    (22925, 'Change the sheets', 'guest room', 'Ulrike', 0),
    (23681, 'Mop the floor', 'kitchen', 'Anders', 0),
    (24358, 'Wash the windows', 'kitchen', 'Paloma', 0),
    (25428, 'Mop the floor', 'bathroom', 'Ulrike', 0),
    (25760, 'Water the plants', 'living room', 'Paloma', 0),
    (26315, 'Water the plants', 'study', 'Anders', 0);
  INSERT INTO guides (title, instructions) VALUES
    ('Wash the windows', 'Work from top to bottom, out of the sun.'),
    ('Mop the floor', 'Sweep first, then use warm water.'),
    ('Water the plants', 'Check the soil and empty the saucers.'),
    ('Change the sheets', 'Air the mattress before making the bed.');
  INSERT INTO service_offers (title, company, price) VALUES
    ('Mop the floor', 'Thackeray Nest', 17.29),
    ('Wash the windows', 'Cabrera Pane', 40.08),
    ('Change the sheets', 'Thackeray Nest', 13.31),
    ('Water the plants', 'Laurent Sitters', 10.98);
  INSERT INTO shopping_items (item, quantity) VALUES
    ('Bin bags', 'One roll'),
    ('Oat milk', 'Two cartons'),
    ('Rice', 'One bag');
  INSERT INTO meals (weekday, dish) VALUES
    ('Monday', 'Lentil soup'),
    ('Tuesday', 'Fish tacos'),
    ('Wednesday', 'Mushroom risotto');
  INSERT INTO bills (payee, amount) VALUES
    ('City Water', 35.36),
    ('Fibreline', 27.98),
    ('Northgrid Energy', 86.11);
  INSERT INTO reminders (id, chore_id, remind_on, status) VALUES
    (14753, 21290, '2024-02-03', 'cancelled'),
    (14899, 22491, '2024-02-11', 'pending'),
    (15231, 26315, '2024-01-23', 'pending'),
    (15512, 25760, '2024-01-25', 'pending'),
    (15608, 23681, '2024-01-29', 'pending'),
    (15777, 22925, '2023-12-24', 'sent'),
    (16093, 21290, '2024-02-10', 'pending'),
    (16266, 23681, '2024-02-12', 'pending'),
    (16601, 25760, '2024-01-18', 'sent'),
    (16738, 25428, '2024-02-14', 'pending'),
    (17056, 26315, '2024-01-09', 'sent'),
    (17189, 21290, '2023-12-30', 'sent'),
    (17449, 26315, '2024-02-20', 'pending'),
    (17536, 25760, '2024-02-08', 'pending'),
    (17799, 21290, '2024-03-23', 'pending'),
    (18065, 24358, '2024-01-27', 'pending'),
    (18297, 22925, '2024-01-21', 'cancelled'),
    (18480, 22925, '2024-03-17', 'pending'),
    (18785, 23681, '2024-01-15', 'sent'),
    (18900, 25428, '2024-01-24', 'cancelled'),
    (19185, 22925, '2024-02-18', 'pending'),
    (19307, 22491, '2024-01-28', 'pending'),
    (19543, 25428, '2024-01-31', 'pending'),
    (19799, 25428, '2024-02-28', 'pending'),
    (19972, 26315, '2024-02-06', 'pending'),
    (20372, 23681, '2024-01-22', 'cancelled'),
    (20481, 24358, '2024-03-09', 'pending');
  INSERT INTO supplies (chore_id, item, stored_in) VALUES
    (25428, 'Tile cleaner', 'Hall cupboard'),
    (23681, 'Floor soap', 'Under the sink'),
    (24358, 'Glass spray', 'Under the sink'),
    (22491, 'Double linen set', 'Wardrobe'),
    (21290, 'Squeegee', 'Hall cupboard'),
    (26315, 'Spray bottle', 'Windowsill'),
    (25760, 'Watering can', 'Balcony'),
    (22925, 'Single linen set', 'Landing chest');
  INSERT INTO completions (chore_id, done_on, done_by) VALUES
    (26315, '2024-01-10', 'Paloma'),
    (22491, '2024-01-14', 'Anders'),
    (25428, '2024-01-11', 'Ulrike'),
    (22925, '2023-12-25', 'Ulrike'),
    (21290, '2023-12-31', 'Ulrike'),
    (23681, '2024-01-16', 'Anders'),
    (24358, '2023-12-17', 'Paloma'),
    (25760, '2024-01-19', 'Paloma');

tools:
  - name: snooze_reminder
    description: Move a reminder's date later by a number of days.
    role: required
    cost: 2
    params: {reminder_id: {type: integer}, days: {type: integer, description: Calendar days.}}
    sql: |-
      UPDATE reminders SET remind_on = date(julianday(remind_on) + :days) WHERE id = :reminder_id
  - name: advance_reminder
    description: Move a reminder's date earlier by a number of days.
    role: noise
    cost: 2
    params: {reminder_id: {type: integer}, days: {type: integer, description: Calendar days.}}
    sql: |-
      UPDATE reminders SET remind_on = date(julianday(remind_on) - ABS(:days)) WHERE id = :reminder_id
  - name: find_chores
    description: Find the household's chores by title, with the room of each.
    role: required
    params: {title: {type: string}}
    sql: |-
      SELECT id AS chore_id, title, room FROM chores WHERE title = :title COLLATE NOCASE AND archived = 0 ORDER BY id
  - name: list_reminders
    description: List a chore's reminders, with their date and status.
    role: required
    params: {chore_id: {type: integer}}
    sql: |-
      SELECT id AS reminder_id, remind_on, status FROM reminders WHERE chore_id = :chore_id ORDER BY id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_chores
        args: {title: Mop the floor}
        pick: {where: {room: bathroom}}
        reasoning: Titles repeat, so take the chore in the right room.
      - tool: list_reminders
        args: {chore_id: 25428}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 19543, days: 5}
        reasoning: Push it back by the days asked for.
      - tool: submit
        args: {answer: "2024-02-05"}
        computed:
          answer: |-
            SELECT date(julianday(step2.remind_on) + 5) FROM step2
  - type: recovery
    note: Mistypes title at first.
    score: 0.98
    steps:
      - {tool: find_chores, args: {title: Mop the floo}}
      - tool: find_chores
        args: {title: Mop the floor}
        pick: {where: {room: bathroom}}
        reasoning: Titles repeat, so take the chore in the right room.
      - tool: list_reminders
        args: {chore_id: 25428}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 19543, days: 5}
        reasoning: Push it back by the days asked for.
      - {tool: submit, args: {answer: "2024-02-05"}}
  - type: instructive
    note: Takes the row of find_chores with room = 'kitchen'.
    score: 0
    steps:
      - {tool: find_chores, args: {title: Mop the floor}, pick: {where: {room: kitchen}}}
      - tool: list_reminders
        args: {chore_id: 23681}
        pick: {where: {status: pending}, min: remind_on}
      - {tool: snooze_reminder, args: {reminder_id: 15608, days: 5}}
      - {tool: submit, args: {answer: "2024-02-03"}}

rubric:
  - id: snoozed
    check: state
    weight: 0.45
    sql: |-
      SELECT remind_on FROM reminders WHERE id = 19543
    expect: [["2024-02-05"]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "2024-02-05"
    after_writes: true
    rests_on: ["2024-01-31"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: snooze the next reminder for a household chore
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
