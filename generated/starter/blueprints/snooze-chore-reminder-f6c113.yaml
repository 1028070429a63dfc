# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: snooze-chore-reminder-f6c113
complexity: easy

provenance:
  scenario: snooze the next reminder for a household chore
  model: model-written
  prompt_version: fabd0571

name: snooze-chore-reminder
title: Snooze the next reminder for a chore
domain: household
tags: [chores, reminders]

seed_sql: |-
  CREATE TABLE chores (id INTEGER PRIMARY KEY, title TEXT NOT NULL, room TEXT NOT NULL, assignee TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0, UNIQUE (title, room));
  CREATE TABLE reminders (id INTEGER PRIMARY KEY, chore_id INTEGER NOT NULL REFERENCES chores (id), remind_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE supplies (chore_id INTEGER NOT NULL REFERENCES chores (id), item TEXT NOT NULL, stored_in TEXT NOT NULL);
  CREATE TABLE completions (chore_id INTEGER NOT NULL REFERENCES chores (id), done_on TEXT NOT NULL, done_by TEXT NOT NULL);
  CREATE TABLE guides (title TEXT NOT NULL, instructions TEXT NOT NULL);
  CREATE TABLE service_offers (title TEXT NOT NULL, company TEXT NOT NULL, price REAL NOT NULL);
  CREATE TABLE shopping_items (item TEXT NOT NULL, quantity TEXT NOT NULL);
  CREATE TABLE meals (weekday TEXT NOT NULL, dish TEXT NOT NULL);
  CREATE TABLE bills (payee TEXT NOT NULL, amount REAL NOT NULL);
  INSERT INTO chores (id, title, room, assignee) VALUES (101, 'Mop the floor', 'kitchen', 'Amara'), (102, 'Mop the floor', 'bathroom', 'Jonas'), (103, 'Water the plants', 'living room', 'Lina'), (104, 'Water the plants', 'study', 'Amara'), (105, 'Change the sheets', 'guest room', 'Jonas'), (106, 'Change the sheets', 'main bedroom', 'Amara'), (107, 'Wash the windows', 'kitchen', 'Lina'), (108, 'Wash the windows', 'living room', 'Jonas');
  INSERT INTO reminders VALUES (201, 101, '2025-05-26', 'sent'), (202, 101, '2025-06-23', 'pending'), (203, 101, '2025-06-09', 'pending'), (204, 101, '2025-06-02', 'cancelled'), (205, 102, '2025-06-04', 'cancelled'), (206, 102, '2025-06-25', 'pending'), (207, 102, '2025-06-11', 'pending'), (208, 102, '2025-07-09', 'pending'), (209, 103, '2025-05-29', 'sent'), (210, 103, '2025-06-05', 'pending'), (211, 103, '2025-06-19', 'pending'), (212, 104, '2025-06-17', 'pending'), (213, 104, '2025-05-20', 'sent'), (214, 104, '2025-07-01', 'pending'), (215, 104, '2025-06-03', 'pending'), (216, 105, '2025-07-27', 'pending'), (217, 105, '2025-06-01', 'cancelled'), (218, 105, '2025-06-29', 'pending'), (219, 105, '2025-05-04', 'sent'), (220, 106, '2025-06-08', 'pending'), (221, 106, '2025-06-22', 'pending'), (222, 107, '2025-06-07', 'pending'), (223, 107, '2025-07-19', 'pending'), (224, 108, '2025-05-10', 'sent'), (225, 108, '2025-08-02', 'pending'), (226, 108, '2025-06-14', 'cancelled'), (227, 108, '2025-06-21', 'pending');
  INSERT INTO supplies VALUES (101, 'Floor soap', 'Under the sink'), (102, 'Tile cleaner', 'Hall cupboard'), (103, 'Watering can', 'Balcony'), (104, 'Spray bottle', 'Windowsill'), (105, 'Single linen set', 'Landing chest'), (106, 'Double linen set', 'Wardrobe'), (107, 'Glass spray', 'Under the sink'), (108, 'Squeegee', 'Hall cupboard');
  INSERT INTO completions VALUES (101, '2025-05-27', 'Amara'), (102, '2025-05-22', 'Jonas'), (103, '2025-05-30', 'Lina'), (104, '2025-05-21', 'Lina'), (105, '2025-05-05', 'Jonas'), (106, '2025-05-25', 'Amara'), (107, '2025-04-27', 'Lina'), (108, '2025-05-11', 'Jonas');
  INSERT INTO guides VALUES ('Mop the floor', 'Sweep first, then use warm water.'), ('Water the plants', 'Check the soil and empty the saucers.'), ('Change the sheets', 'Air the mattress before making the bed.'), ('Wash the windows', 'Work from top to bottom, out of the sun.');
  INSERT INTO service_offers VALUES ('Mop the floor', 'Tidy Nest', 18.5), ('Water the plants', 'Leaf Sitters', 11.75), ('Change the sheets', 'Tidy Nest', 14.25), ('Wash the windows', 'Clear Pane', 42.9);
  INSERT INTO shopping_items VALUES ('Oat milk', 'Two cartons'), ('Bin bags', 'One roll'), ('Rice', 'One bag');
  INSERT INTO meals VALUES ('Monday', 'Lentil soup'), ('Tuesday', 'Fish tacos'), ('Wednesday', 'Mushroom risotto');
  INSERT INTO bills VALUES ('City Water', 37.84), ('Northgrid Energy', 92.16), ('Fibreline', 29.95);

tools:
  - name: find_chores
    description: Find the household's chores by title, with the room of each.
    params:
      - {name: title, type: string}
    sql: |-
      SELECT id AS chore_id, title, room FROM chores WHERE title = :title COLLATE NOCASE AND archived = 0 ORDER BY id
  - name: list_reminders
    description: List a chore's reminders, with their date and status.
    params:
      - {name: chore_id, type: integer}
    sql: |-
      SELECT id AS reminder_id, remind_on, status FROM reminders WHERE chore_id = :chore_id ORDER BY id
  - name: snooze_reminder
    description: Move a reminder's date later by a number of days.
    params:
      - {name: reminder_id, type: integer}
      - {name: days, type: integer, description: Calendar days.}
    sql: |-
      UPDATE reminders SET remind_on = date(julianday(remind_on) + :days) WHERE id = :reminder_id

distractors:
  - name: find_guides
    description: Find the household's how-to guides by title, with their text.
    params:
      - {name: title, type: string}
    sql: |-
      SELECT instructions FROM guides WHERE title = :title COLLATE NOCASE ORDER BY instructions
  - name: find_service_offers
    description: Find home service offers by title, with the price of each.
    params:
      - {name: title, type: string}
    sql: |-
      SELECT company, price FROM service_offers WHERE title = :title COLLATE NOCASE ORDER BY company
  - name: list_supplies
    description: List a chore's supplies, with where they are stored.
    params:
      - {name: chore_id, type: integer}
    sql: |-
      SELECT item, stored_in FROM supplies WHERE chore_id = :chore_id ORDER BY item
  - name: list_completions
    description: List the dates when a chore was done, and who did it.
    params:
      - {name: chore_id, type: integer}
    sql: |-
      SELECT done_on, done_by FROM completions WHERE chore_id = :chore_id ORDER BY done_on
  - name: advance_reminder
    description: Move a reminder's date earlier by a number of days.
    params:
      - {name: reminder_id, type: integer}
      - {name: days, type: integer, description: Calendar days.}
    sql: |-
      UPDATE reminders SET remind_on = date(julianday(remind_on) - ABS(:days)) WHERE id = :reminder_id
  - name: cancel_reminders
    description: Cancel all the reminders still pending for a chore.
    params:
      - {name: chore_id, type: integer}
    sql: |-
      UPDATE reminders SET status = 'cancelled' WHERE chore_id = :chore_id AND status = 'pending'
  - name: archive_chore
    description: Archive a chore and take it off the household's rota.
    params:
      - {name: chore_id, type: integer}
    sql: |-
      UPDATE chores SET archived = 1 WHERE id = :chore_id
  - name: list_shopping_items
    description: List the items on the shopping list, with quantities.
    sql: |-
      SELECT item, quantity FROM shopping_items ORDER BY item
  - name: get_meal
    description: Show the dinner that is planned for a day of the week.
    params:
      - {name: weekday, type: string}
    sql: |-
      SELECT dish FROM meals WHERE weekday = :weekday COLLATE NOCASE
  - name: list_bills
    description: List the household's bills, with their payee and amount.
    sql: |-
      SELECT payee, amount FROM bills ORDER BY payee

cases_sql: |-
  SELECT c.title AS chore, c.room, w.days, r.id AS reminder_id, date(julianday(r.remind_on) + w.days) AS new_date FROM (SELECT 'Mop the floor' AS title, 'kitchen' AS room, 3 AS days UNION ALL SELECT 'Mop the floor', 'bathroom', 5 UNION ALL SELECT 'Water the plants', 'study', 3 UNION ALL SELECT 'Change the sheets', 'guest room', 4 UNION ALL SELECT 'Wash the windows', 'living room', 9) w JOIN chores c ON c.title = w.title AND c.room = w.room JOIN reminders r ON r.chore_id = c.id AND r.status = 'pending' AND r.remind_on = (SELECT MIN(remind_on) FROM reminders WHERE chore_id = c.id AND status = 'pending') ORDER BY c.id

request: >-
  I won't get to "{chore}" in the {room} on time. Could you snooze the next reminder for that chore
  by {days} days? I mean just the earliest one that's still pending, counting from the date it's set
  for. Tell me its new date, as YYYY-MM-DD.

steps:
  - tool: find_chores
    args:
      - {name: title, source: slot, value: chore}
    pick:
      where:
        - {name: room, source: slot, value: room}
    reasoning: Titles repeat, so take the chore in the right room.
  - tool: list_reminders
    args:
      - {name: chore_id, source: cell, value: step1.chore_id}
    pick:
      where:
        - {name: status, source: literal, value: pending}
      min: remind_on
    reasoning: Take the earliest reminder that is pending.
  - tool: snooze_reminder
    args:
      - {name: reminder_id, source: cell, value: step2.reminder_id}
      - {name: days, source: slot, value: days}
    reasoning: Push it back by the days asked for.

goals:
  - id: snoozed
    sql: |-
      SELECT remind_on FROM reminders WHERE id = :reminder_id
    expect_sql: |-
      SELECT :new_date

answer:
  source: query
  value: "SELECT date(julianday(step2.remind_on) + :days) FROM step2"
  expect_sql: |-
    SELECT :new_date

vary:
  people: [chores.assignee, completions.done_by]
  firms: [service_offers.company]
  amounts: [service_offers.price, bills.amount]
  dates: weeks
  shuffle:
    - chores
    - reminders
    - supplies
    - completions
    - guides
    - service_offers
    - shopping_items
    - meals
    - bills
