# yaml-language-server: $schema=.challenge.schema.json
format: 1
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
    (17112, 'Mop the floor', 'kitchen', 'Amara', 0),
    (17788, 'Mop the floor', 'bathroom', 'Jonas', 0),
    (18983, 'Water the plants', 'living room', 'Lina', 0),
    (19511, 'Water the plants', 'study', 'Amara', 0),
    (20235, 'Change the sheets', 'guest room', 'Jonas', 0),
    (21317, 'Change the sheets', 'main bedroom', 'Amara', 0),
    (21742, 'Wash the windows', 'kitchen', 'Lina', 0),
    (22669, 'Wash the windows', 'living room', 'Jonas', 0);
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
    (10673, 17112, '2025-05-26', 'sent'),
    (10746, 17112, '2025-06-23', 'pending'),
    (10956, 17112, '2025-06-09', 'pending'),
    (11193, 17112, '2025-06-02', 'cancelled'),
    (11554, 17788, '2025-06-04', 'cancelled'),
    (11636, 17788, '2025-06-25', 'pending'),
    (11939, 17788, '2025-06-11', 'pending'),
    (12118, 17788, '2025-07-09', 'pending'),
    (12289, 18983, '2025-05-29', 'sent'),
    (12634, 18983, '2025-06-05', 'pending'),
    (12780, 18983, '2025-06-19', 'pending'),
    (12961, 19511, '2025-06-17', 'pending'),
    (13316, 19511, '2025-05-20', 'sent'),
    (13453, 19511, '2025-07-01', 'pending'),
    (13611, 19511, '2025-06-03', 'pending'),
    (13942, 20235, '2025-07-27', 'pending'),
    (14066, 20235, '2025-06-01', 'cancelled'),
    (14371, 20235, '2025-06-29', 'pending'),
    (14531, 20235, '2025-05-04', 'sent'),
    (14826, 21317, '2025-06-08', 'pending'),
    (15034, 21317, '2025-06-22', 'pending'),
    (15296, 21742, '2025-06-07', 'pending'),
    (15461, 21742, '2025-07-19', 'pending'),
    (15728, 22669, '2025-05-10', 'sent'),
    (15993, 22669, '2025-08-02', 'pending'),
    (16230, 22669, '2025-06-14', 'cancelled'),
    (16398, 22669, '2025-06-21', 'pending');
  INSERT INTO supplies (chore_id, item, stored_in) VALUES
    (17112, 'Floor soap', 'Under the sink'),
    (17788, 'Tile cleaner', 'Hall cupboard'),
    (18983, 'Watering can', 'Balcony'),
    (19511, 'Spray bottle', 'Windowsill'),
    (20235, 'Single linen set', 'Landing chest'),
    (21317, 'Double linen set', 'Wardrobe'),
    (21742, 'Glass spray', 'Under the sink'),
    (22669, 'Squeegee', 'Hall cupboard');
  INSERT INTO completions (chore_id, done_on, done_by) VALUES
    (17112, '2025-05-27', 'Amara'),
    (17788, '2025-05-22', 'Jonas'),
    (18983, '2025-05-30', 'Lina'),
    (19511, '2025-05-21', 'Lina'),
    (20235, '2025-05-05', 'Jonas'),
    (21317, '2025-05-25', 'Amara'),
    (21742, '2025-04-27', 'Lina'),
    (22669, '2025-05-11', 'Jonas');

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
        args: {chore_id: 17788}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 11939, days: 5}
        reasoning: Push it back by the days asked for.
      - tool: submit
        args: {answer: "2025-06-16"}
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
        args: {chore_id: 17788}
        pick: {where: {status: pending}, min: remind_on}
        reasoning: Take the earliest reminder that is pending.
      - tool: snooze_reminder
        args: {reminder_id: 11939, days: 5}
        reasoning: Push it back by the days asked for.
      - {tool: submit, args: {answer: "2025-06-16"}}
  - type: instructive
    note: Takes the row of find_chores with room = 'kitchen'.
    score: 0
    steps:
      - {tool: find_chores, args: {title: Mop the floor}, pick: {where: {room: kitchen}}}
      - tool: list_reminders
        args: {chore_id: 17112}
        pick: {where: {status: pending}, min: remind_on}
      - {tool: snooze_reminder, args: {reminder_id: 10956, days: 5}}
      - {tool: submit, args: {answer: "2025-06-14"}}

rubric:
  - id: snoozed
    check: state
    weight: 0.45
    sql: |-
      SELECT remind_on FROM reminders WHERE id = 11939
    expect: [["2025-06-16"]]
  - {id: right_answer, check: answer, weight: 0.45, expect: "2025-06-16"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: snooze the next reminder for a household chore
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
