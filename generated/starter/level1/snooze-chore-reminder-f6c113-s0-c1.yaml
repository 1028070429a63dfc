# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: snooze-chore-reminder-f6c113-s0-c1
family: snooze-chore-reminder-f6c113
title: Snooze the next reminder for a chore
kind: workflow
domain: household
complexity: easy
tags: [chores, reminders]

prompt: >-
  I won't get to "Mop the floor" in the kitchen on time. Could you snooze the next reminder for that
  chore by 3 days? I mean just the earliest one that's still pending, counting from the date it's
  set for. Tell me its new date, as YYYY-MM-DD.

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
    (18595, 'Mop the floor', 'kitchen', 'Chidi', 0),
    (19238, 'Change the sheets', 'main bedroom', 'Chidi', 0),
    (19992, 'Change the sheets', 'guest room', 'Bruno', 0),
    (20755, 'Wash the windows', 'kitchen', 'Kamala', 0),
    (21587, 'Mop the floor', 'bathroom', 'Bruno', 0),
    (22047, 'Water the plants', 'study', 'Chidi', 0),
    (22892, 'Water the plants', 'living room', 'Kamala', 0),
    (23541, 'Wash the windows', 'living room', 'Bruno', 0);
  INSERT INTO guides (title, instructions) VALUES
    ('Water the plants', 'Check the soil and empty the saucers.'),
    ('Mop the floor', 'Sweep first, then use warm water.'),
    ('Wash the windows', 'Work from top to bottom, out of the sun.'),
    ('Change the sheets', 'Air the mattress before making the bed.');
  INSERT INTO service_offers (title, company, price) VALUES
    ('Wash the windows', 'Chaudhry Pane', 37.55),
    ('Mop the floor', 'Toure Nest', 16.19),
    ('Change the sheets', 'Toure Nest', 12.47),
    ('Water the plants', 'Laurent Sitters', 10.28);
  INSERT INTO shopping_items (item, quantity) VALUES
    ('Bin bags', 'One roll'),
    ('Rice', 'One bag'),
    ('Oat milk', 'Two cartons');
  INSERT INTO meals (weekday, dish) VALUES
    ('Monday', 'Lentil soup'),
    ('Wednesday', 'Mushroom risotto'),
    ('Tuesday', 'Fish tacos');
  INSERT INTO bills (payee, amount) VALUES
    ('City Water', 33.12),
    ('Fibreline', 26.21),
    ('Northgrid Energy', 80.66);
  INSERT INTO reminders (id, chore_id, remind_on, status) VALUES
    (11665, 22047, '2025-01-28', 'pending'),
    (11805, 22047, '2024-12-17', 'sent'),
    (12085, 18595, '2024-12-30', 'cancelled'),
    (12242, 21587, '2025-02-05', 'pending'),
    (12596, 19992, '2024-12-29', 'cancelled'),
    (12654, 21587, '2025-01-22', 'pending'),
    (13072, 19992, '2024-12-01', 'sent'),
    (13160, 19992, '2025-01-26', 'pending'),
    (13457, 23541, '2025-01-18', 'pending'),
    (13682, 22892, '2025-01-16', 'pending'),
    (13912, 23541, '2025-03-01', 'pending'),
    (14175, 21587, '2025-01-08', 'pending'),
    (14403, 22892, '2024-12-26', 'sent'),
    (14431, 21587, '2025-01-01', 'cancelled'),
    (14765, 20755, '2025-02-15', 'pending'),
    (14964, 22892, '2025-01-02', 'pending'),
    (15244, 18595, '2025-01-06', 'pending'),
    (15355, 22047, '2025-01-14', 'pending'),
    (15706, 19992, '2025-02-23', 'pending'),
    (15777, 18595, '2024-12-23', 'sent'),
    (16008, 20755, '2025-01-04', 'pending'),
    (16375, 23541, '2024-12-07', 'sent'),
    (16478, 23541, '2025-01-11', 'cancelled'),
    (16666, 22047, '2024-12-31', 'pending'),
    (17056, 18595, '2025-01-20', 'pending'),
    (17302, 19238, '2025-01-05', 'pending'),
    (17405, 19238, '2025-01-19', 'pending');
  INSERT INTO supplies (chore_id, item, stored_in) VALUES
    (21587, 'Tile cleaner', 'Hall cupboard'),
    (22892, 'Watering can', 'Balcony'),
    (19238, 'Double linen set', 'Wardrobe'),
    (19992, 'Single linen set', 'Landing chest'),
    (20755, 'Glass spray', 'Under the sink'),
    (22047, 'Spray bottle', 'Windowsill'),
    (23541, 'Squeegee', 'Hall cupboard'),
    (18595, 'Floor soap', 'Under the sink');
  INSERT INTO completions (chore_id, done_on, done_by) VALUES
    (22892, '2024-12-27', 'Kamala'),
    (19992, '2024-12-02', 'Bruno'),
    (18595, '2024-12-24', 'Chidi'),
    (20755, '2024-11-24', 'Kamala'),
    (21587, '2024-12-19', 'Bruno'),
    (22047, '2024-12-18', 'Kamala'),
    (23541, '2024-12-08', 'Bruno'),
    (19238, '2024-12-22', 'Chidi');

tools:
  - name: list_reminders
    description: List a chore's reminders, with their date and status.
    role: required
    params: {chore_id: {type: integer}}
    sql: |-
      SELECT id AS reminder_id, remind_on, status FROM reminders WHERE chore_id = :chore_id ORDER BY id
  - name: find_chores
    description: Find the household's chores by title, with the room of each.
    role: required
    params: {title: {type: string}}
    sql: |-
      SELECT id AS chore_id, title, room FROM chores WHERE title = :title COLLATE NOCASE AND archived = 0 ORDER BY id
  - name: advance_reminder
    description: Move a reminder's date earlier by a number of days.
    role: noise
    cost: 2
    params: {reminder_id: {type: integer}, days: {type: integer, description: Calendar days.}}
    sql: |-
      UPDATE reminders SET remind_on = date(julianday(remind_on) - ABS(:days)) WHERE id = :reminder_id
  - name: snooze_reminder
    description: Move a reminder's date later by a number of days.
    role: required
    cost: 2
    params: {reminder_id: {type: integer}, days: {type: integer, description: Calendar days.}}
    sql: |-
      UPDATE reminders SET remind_on = date(julianday(remind_on) + :days) WHERE id = :reminder_id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_chores
        args: {title: Mop the floor}
        pick: {where: {room: kitchen}}
        reasoning: Titles repeat, so take the chore in the right room.
      - tool: list_reminders
        args: {chore_id: 18595}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 15244, days: 3}
        reasoning: Push it back by the days asked for.
      - tool: submit
        args: {answer: "2025-01-09"}
        computed:
          answer: |-
            SELECT date(julianday(step2.remind_on) + 3) FROM step2
  - type: recovery
    note: Mistypes title at first.
    score: 0.98
    steps:
      - {tool: find_chores, args: {title: Mop the floo}}
      - tool: find_chores
        args: {title: Mop the floor}
        pick: {where: {room: kitchen}}
        reasoning: Titles repeat, so take the chore in the right room.
      - tool: list_reminders
        args: {chore_id: 18595}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 15244, days: 3}
        reasoning: Push it back by the days asked for.
      - {tool: submit, args: {answer: "2025-01-09"}}
  - type: instructive
    note: Takes the row of find_chores with room = 'bathroom'.
    score: 0
    steps:
      - {tool: find_chores, args: {title: Mop the floor}, pick: {where: {room: bathroom}}}
      - tool: list_reminders
        args: {chore_id: 21587}
        pick: {where: {status: pending}, min: remind_on}
      - {tool: snooze_reminder, args: {reminder_id: 14175, days: 3}}
      - {tool: submit, args: {answer: "2025-01-11"}}

rubric:
  - id: snoozed
    check: state
    weight: 0.45
    sql: |-
      SELECT remind_on FROM reminders WHERE id = 15244
    expect: [["2025-01-09"]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "2025-01-09"
    after_writes: true
    rests_on: ["2025-01-06"]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: snooze the next reminder for a household chore
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
