# yaml-language-server: $schema=.challenge.schema.json
format: 1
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
    (22986, 'Mop the floor', 'kitchen', 'Amara', 0),
    (23912, 'Mop the floor', 'bathroom', 'Jonas', 0),
    (24541, 'Water the plants', 'living room', 'Lina', 0),
    (25234, 'Water the plants', 'study', 'Amara', 0),
    (25722, 'Change the sheets', 'guest room', 'Jonas', 0),
    (26815, 'Change the sheets', 'main bedroom', 'Amara', 0),
    (27371, 'Wash the windows', 'kitchen', 'Lina', 0),
    (28264, 'Wash the windows', 'living room', 'Jonas', 0);
  INSERT INTO guides (title, instructions) VALUES
    ('Mop the floor', 'Sweep first, then use warm water.'),
    ('Water the plants', 'Check the soil and empty the saucers.'),
    ('Change the sheets', 'Air the mattress before making the bed.'),
    ('Wash the windows', 'Work from top to bottom, out of the sun.');
  INSERT INTO service_offers (title, company, price) VALUES
    ('Mop the floor', 'Tidy Nest', 18.5),
    ('Water the plants', 'Leaf Sitters', 11.75),
    ('Change the sheets', 'Tidy Nest', 14.25),
    ('Wash the windows', 'Clear Pane', 42.9);
  INSERT INTO shopping_items (item, quantity) VALUES
    ('Oat milk', 'Two cartons'),
    ('Bin bags', 'One roll'),
    ('Rice', 'One bag');
  INSERT INTO meals (weekday, dish) VALUES
    ('Monday', 'Lentil soup'),
    ('Tuesday', 'Fish tacos'),
    ('Wednesday', 'Mushroom risotto');
  INSERT INTO bills (payee, amount) VALUES
    ('City Water', 37.84),
    ('Northgrid Energy', 92.16),
    ('Fibreline', 29.95);
  INSERT INTO reminders (id, chore_id, remind_on, status) VALUES
    (16353, 22986, '2025-05-26', 'sent'),
    (16547, 22986, '2025-06-23', 'pending'),
    (16708, 22986, '2025-06-09', 'pending'),
    (16849, 22986, '2025-06-02', 'cancelled'),
    (17147, 23912, '2025-06-04', 'cancelled'),
    (17494, 23912, '2025-06-25', 'pending'),
    (17590, 23912, '2025-06-11', 'pending'),
    (17850, 23912, '2025-07-09', 'pending'),
    (17977, 24541, '2025-05-29', 'sent'),
    (18360, 24541, '2025-06-05', 'pending'),
    (18550, 24541, '2025-06-19', 'pending'),
    (18630, 25234, '2025-06-17', 'pending'),
    (19024, 25234, '2025-05-20', 'sent'),
    (19105, 25234, '2025-07-01', 'pending'),
    (19425, 25234, '2025-06-03', 'pending'),
    (19564, 25722, '2025-07-27', 'pending'),
    (19866, 25722, '2025-06-01', 'cancelled'),
    (20024, 25722, '2025-06-29', 'pending'),
    (20179, 25722, '2025-05-04', 'sent'),
    (20574, 26815, '2025-06-08', 'pending'),
    (20779, 26815, '2025-06-22', 'pending'),
    (20896, 27371, '2025-06-07', 'pending'),
    (21280, 27371, '2025-07-19', 'pending'),
    (21383, 28264, '2025-05-10', 'sent'),
    (21601, 28264, '2025-08-02', 'pending'),
    (21948, 28264, '2025-06-14', 'cancelled'),
    (22116, 28264, '2025-06-21', 'pending');
  INSERT INTO supplies (chore_id, item, stored_in) VALUES
    (22986, 'Floor soap', 'Under the sink'),
    (23912, 'Tile cleaner', 'Hall cupboard'),
    (24541, 'Watering can', 'Balcony'),
    (25234, 'Spray bottle', 'Windowsill'),
    (25722, 'Single linen set', 'Landing chest'),
    (26815, 'Double linen set', 'Wardrobe'),
    (27371, 'Glass spray', 'Under the sink'),
    (28264, 'Squeegee', 'Hall cupboard');
  INSERT INTO completions (chore_id, done_on, done_by) VALUES
    (22986, '2025-05-27', 'Amara'),
    (23912, '2025-05-22', 'Jonas'),
    (24541, '2025-05-30', 'Lina'),
    (25234, '2025-05-21', 'Lina'),
    (25722, '2025-05-05', 'Jonas'),
    (26815, '2025-05-25', 'Amara'),
    (27371, '2025-04-27', 'Lina'),
    (28264, '2025-05-11', 'Jonas');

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
        args: {chore_id: 22986}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 16708, days: 3}
        reasoning: Push it back by the days asked for.
      - tool: submit
        args: {answer: "2025-06-12"}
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
        args: {chore_id: 22986}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 16708, days: 3}
        reasoning: Push it back by the days asked for.
      - {tool: submit, args: {answer: "2025-06-12"}}
  - type: instructive
    note: Takes the row of find_chores with room = 'bathroom'.
    score: 0
    steps:
      - {tool: find_chores, args: {title: Mop the floor}, pick: {where: {room: bathroom}}}
      - tool: list_reminders
        args: {chore_id: 23912}
        pick: {where: {status: pending}, min: remind_on}
      - {tool: snooze_reminder, args: {reminder_id: 17590, days: 3}}
      - {tool: submit, args: {answer: "2025-06-14"}}

rubric:
  - id: snoozed
    check: state
    weight: 0.45
    sql: |-
      SELECT remind_on FROM reminders WHERE id = 16708
    expect: [["2025-06-12"]]
  - {id: right_answer, check: answer, weight: 0.45, expect: "2025-06-12"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: snooze the next reminder for a household chore
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
