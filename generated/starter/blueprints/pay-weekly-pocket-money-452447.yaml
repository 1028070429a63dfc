# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: pay-weekly-pocket-money-452447
complexity: medium
provenance: {scenario: kids and pocket money, model: model-written, prompt_version: d9ab5d73}
name: pay-weekly-pocket-money
title: Pay a child's pocket money into a savings jar
domain: household
tags: [allowance, chores, savings]

seed_sql: |-
  CREATE TABLE children (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, weekly_allowance REAL NOT NULL, allowance_active INTEGER NOT NULL);
  CREATE TABLE chores (id INTEGER PRIMARY KEY, child_id INTEGER NOT NULL REFERENCES children (id), task TEXT NOT NULL, done_on TEXT NOT NULL, status TEXT NOT NULL, reward REAL NOT NULL);
  CREATE TABLE jars (id INTEGER PRIMARY KEY, child_id INTEGER NOT NULL REFERENCES children (id), label TEXT NOT NULL, status TEXT NOT NULL, deadline TEXT NOT NULL, balance REAL NOT NULL, target REAL NOT NULL);
  CREATE TABLE lunch_accounts (id INTEGER PRIMARY KEY, child_id INTEGER NOT NULL REFERENCES children (id), school TEXT NOT NULL, credit REAL NOT NULL);
  CREATE TABLE wishes (id INTEGER PRIMARY KEY, child_id INTEGER NOT NULL REFERENCES children (id), item TEXT NOT NULL, price REAL NOT NULL);
  CREATE TABLE homework (id INTEGER PRIMARY KEY, child_id INTEGER NOT NULL REFERENCES children (id), subject TEXT NOT NULL, due_on TEXT NOT NULL);
  CREATE TABLE relatives (id INTEGER PRIMARY KEY, name TEXT NOT NULL, relation TEXT NOT NULL, birthday TEXT NOT NULL);
  CREATE TABLE dinners (day TEXT NOT NULL, dish TEXT NOT NULL);
  CREATE TABLE groceries (item TEXT NOT NULL, quantity INTEGER NOT NULL);
  CREATE TABLE bin_collections (bin TEXT NOT NULL, weekday TEXT NOT NULL);
  CREATE TABLE messages (child_id INTEGER NOT NULL REFERENCES children (id), body TEXT NOT NULL);
  INSERT INTO children VALUES (101, 'Mila', 6.35, 1), (102, 'Jonas', 5.15, 1), (103, 'Amara', 4.45, 1), (104, 'Theo', 8.65, 1), (105, 'Ines', 3.55, 1);
  INSERT INTO chores VALUES (201, 101, 'Vacuum the stairs', '2025-05-31', 'approved', 1.75), (202, 101, 'Empty the dishwasher', '2025-06-02', 'approved', 1.3), (203, 101, 'Tidy the bedroom', '2025-06-04', 'rejected', 0.85), (204, 101, 'Clean the bathroom', '2025-06-06', 'approved', 2.45), (205, 102, 'Walk the dog', '2025-06-03', 'approved', 1.65), (206, 102, 'Wash the car', '2025-06-07', 'pending', 3.2), (207, 102, 'Take out the recycling', '2025-06-08', 'approved', 0.95), (208, 102, 'Sweep the porch', '2025-06-09', 'approved', 1.15), (209, 103, 'Set the table', '2025-06-02', 'approved', 0.7), (210, 103, 'Fold the towels', '2025-06-03', 'rejected', 1.05), (211, 103, 'Clean the rabbit hutch', '2025-06-05', 'approved', 1.45), (212, 103, 'Weed the flower bed', '2025-06-08', 'approved', 2.2), (213, 104, 'Mop the kitchen', '2025-06-01', 'approved', 1.9), (214, 104, 'Mow the lawn', '2025-06-04', 'approved', 3.85), (215, 104, 'Cook dinner', '2025-06-06', 'approved', 2.6), (216, 104, 'Clear out the shed', '2025-06-08', 'pending', 4.1), (217, 105, 'Dust the shelves', '2025-05-29', 'approved', 0.8), (218, 105, 'Water the plants', '2025-06-03', 'approved', 0.65), (219, 105, 'Pair the socks', '2025-06-05', 'pending', 0.4), (220, 105, 'Feed the rabbit', '2025-06-07', 'approved', 0.55);
  INSERT INTO jars VALUES (301, 101, 'Concert ticket', 'paused', '2025-06-28', 14.2, 42.5), (302, 101, 'Roller skates', 'open', '2025-07-19', 21.4, 54.9), (303, 101, 'Instant camera', 'open', '2025-11-15', 8.15, 74.95), (304, 102, 'Telescope', 'open', '2025-12-06', 17.6, 96.5), (305, 102, 'Football', 'closed', '2025-04-12', 0, 16.75), (306, 102, 'Goalkeeper kit', 'open', '2025-08-09', 12.3, 39.95), (307, 103, 'Paint set', 'open', '2025-07-05', 9.25, 27.5), (308, 103, 'Kite', 'paused', '2025-06-21', 3.7, 19.25), (309, 103, 'Scooter', 'open', '2025-10-04', 25.85, 62.4), (310, 104, 'Bike lights', 'closed', '2025-03-22', 0, 22.8), (311, 104, 'Guitar', 'open', '2025-12-13', 58.35, 149.5), (312, 104, 'Headphones', 'open', '2025-08-23', 47.8, 89.99), (313, 105, 'Doll house', 'open', '2025-11-29', 11.05, 44.75), (314, 105, 'Plush otter', 'open', '2025-07-26', 6.9, 18.49), (315, 105, 'Sticker album', 'paused', '2025-07-02', 2.35, 13.6);
  INSERT INTO lunch_accounts VALUES (401, 101, 'Riverside Secondary', 16.2), (402, 102, 'Elm Road Primary', 13.45), (403, 103, 'Elm Road Primary', 18.7), (404, 104, 'Riverside Secondary', 11.85), (405, 105, 'Elm Road Primary', 20.3);
  INSERT INTO wishes VALUES (501, 101, 'Desk lamp', 17.95), (502, 102, 'Chess set', 14.6), (503, 103, 'Animal atlas', 15.75), (504, 104, 'Hoodie', 34.5), (505, 105, 'Skipping rope', 5.95);
  INSERT INTO homework VALUES (601, 101, 'French', '2025-06-12'), (602, 102, 'Maths', '2025-06-11'), (603, 103, 'Spelling', '2025-06-13'), (604, 104, 'Chemistry', '2025-06-16'), (605, 105, 'Reading', '2025-06-11');
  INSERT INTO relatives VALUES (701, 'Theo', 'grandfather', '1953-09-17'), (702, 'Mila', 'aunt', '1986-02-24'), (703, 'Ruben', 'cousin', '2013-10-30');
  INSERT INTO dinners VALUES ('2025-06-10', 'Vegetable lasagne'), ('2025-06-11', 'Fish tacos'), ('2025-06-12', 'Lentil curry');
  INSERT INTO groceries VALUES ('Milk', 4), ('Apples', 10), ('Bread', 3);
  INSERT INTO bin_collections VALUES ('Recycling', 'Monday'), ('General waste', 'Thursday'), ('Garden waste', 'Friday');

tools:
  - name: find_child
    description: Find a child by first name, with their weekly allowance.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT id AS child_id, name, weekly_allowance FROM children WHERE name = :name
  - name: list_chores
    description: List a child's chores, with their date, status and reward.
    params:
      - {name: child_id, type: integer}
    sql: |-
      SELECT task, done_on, status, reward FROM chores WHERE child_id = :child_id ORDER BY done_on, task
  - name: list_jars
    description: List a child's savings jars, with their deadlines and amounts.
    params:
      - {name: child_id, type: integer}
    sql: |-
      SELECT id AS jar_id, label, status, deadline, balance, target FROM jars WHERE child_id = :child_id ORDER BY label
  - name: pay_into_jar
    description: Add an amount of money to the balance of a savings jar.
    params:
      - {name: jar_id, type: integer}
      - {name: amount, type: number, description: In euros.}
    sql: |-
      UPDATE jars SET balance = ROUND(balance + :amount, 2) WHERE id = :jar_id
  - name: message_child
    description: Send a child a message in the family's app.
    params:
      - {name: child_id, type: integer}
      - {name: body, type: string, free: true}
    sql: |-
      INSERT INTO messages (child_id, body) VALUES (:child_id, :body)

distractors:
  - name: find_relative
    description: Find a relative by first name, with their date of birth.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT name, relation, birthday FROM relatives WHERE name = :name ORDER BY birthday
  - name: get_lunch_account
    description: Show a child's school lunch account, with its credit.
    params:
      - {name: child_id, type: integer}
    sql: |-
      SELECT school, credit FROM lunch_accounts WHERE child_id = :child_id ORDER BY school
  - name: list_wishes
    description: List a child's birthday wishes, with their shop prices.
    params:
      - {name: child_id, type: integer}
    sql: |-
      SELECT item, price FROM wishes WHERE child_id = :child_id ORDER BY item
  - name: list_homework
    description: List a child's homework, with its subject and due date.
    params:
      - {name: child_id, type: integer}
    sql: |-
      SELECT subject, due_on FROM homework WHERE child_id = :child_id ORDER BY due_on
  - name: set_jar_target
    description: Set the amount of money that a savings jar should reach.
    params:
      - {name: jar_id, type: integer}
      - {name: amount, type: number, description: In euros.}
    sql: |-
      UPDATE jars SET target = ROUND(:amount, 2) WHERE id = :jar_id
  - name: suspend_allowance
    description: Suspend a child's weekly allowance until further notice.
    params:
      - {name: child_id, type: integer}
    sql: |-
      UPDATE children SET allowance_active = 0 WHERE id = :child_id
  - name: clear_wishes
    description: Remove all the items from a child's birthday wish list.
    params:
      - {name: child_id, type: integer}
    sql: |-
      DELETE FROM wishes WHERE child_id = :child_id
  - name: list_dinners
    description: List the family's planned dinners, with their dates.
    sql: |-
      SELECT day, dish FROM dinners ORDER BY day
  - name: list_groceries
    description: List the groceries to be bought, with their quantities.
    sql: |-
      SELECT item, quantity FROM groceries ORDER BY item
  - name: list_bin_collections
    description: List the household's bins, with their collection days.
    sql: |-
      SELECT bin, weekday FROM bin_collections ORDER BY bin

cases_sql: |-
  SELECT p.child, p.child_id, p.week_start, p.week_end, j.id AS jar_id, ROUND(j.balance + p.payout, 2) AS new_balance, ROUND(j.target - j.balance - p.payout, 2) AS still_needed FROM (SELECT c.name AS child, c.id AS child_id, w.week_start, w.week_end, ROUND(c.weekly_allowance + (SELECT COALESCE(SUM(h.reward), 0) FROM chores h WHERE h.child_id = c.id AND h.status = 'approved' AND h.done_on BETWEEN w.week_start AND w.week_end), 2) AS payout FROM children c CROSS JOIN (SELECT '2025-06-02' AS week_start, '2025-06-08' AS week_end) w) p JOIN jars j ON j.child_id = p.child_id AND j.status = 'open' AND j.deadline = (SELECT MIN(k.deadline) FROM jars k WHERE k.child_id = p.child_id AND k.status = 'open') ORDER BY p.child

request: >-
  Could you pay {child}'s pocket money for {week_start} to {week_end}? It's the weekly allowance
  plus the rewards for approved chores done in that week, both dates included. Put it all into their
  open savings jar with the earliest deadline, and tell me how far short of its target that jar is
  afterwards. Just the amount in euros, to the cent. A quick message to let {child} know would be
  nice, but isn't essential.

steps:
  - tool: find_child
    args:
      - {name: name, source: slot, value: child}
    reasoning: Get the child's id and weekly allowance.
  - tool: list_chores
    args:
      - {name: child_id, source: cell, value: step1.child_id}
    reasoning: See which chores earn a reward in that week.
  - tool: list_jars
    args:
      - {name: child_id, source: cell, value: step1.child_id}
    pick:
      where:
        - {name: status, source: literal, value: open}
      min: deadline
    reasoning: Take the open jar with the earliest deadline.
  - tool: pay_into_jar
    args:
      - {name: jar_id, source: cell, value: step3.jar_id}
      - name: amount
        source: query
        value: >-
          SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE
          status = 'approved' AND done_on BETWEEN :week_start AND :week_end), 2) FROM step1
    reasoning: Pay the allowance plus the week's approved rewards.
  - tool: message_child
    args:
      - {name: child_id, source: cell, value: step1.child_id}
      - {name: body, source: literal, value: Your pocket money is in your savings jar.}
    optional: true
    reasoning: Let the child know.

goals:
  - id: paid
    sql: |-
      SELECT ROUND(balance, 2) FROM jars WHERE id = :jar_id
    expect_sql: |-
      SELECT :new_balance
  - id: told
    sql: |-
      SELECT child_id FROM messages
    expect_sql: |-
      SELECT :child_id
    optional: true

answer:
  source: query
  value: >-
    SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT
    COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on
    BETWEEN :week_start AND :week_end), 2) FROM step1, step3
  expect_sql: |-
    SELECT :still_needed

vary:
  people: [children.name, relatives.name]
  amounts:
    - children.weekly_allowance
    - chores.reward
    - jars.balance
    - jars.target
    - lunch_accounts.credit
    - wishes.price
  dates: weeks
  shuffle:
    - children
    - chores
    - jars
    - lunch_accounts
    - wishes
    - homework
    - relatives
    - dinners
    - groceries
    - bin_collections
