# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: pay-weekly-pocket-money-452447-s0-c2
family: pay-weekly-pocket-money-452447
title: Pay a child's pocket money into a savings jar
kind: workflow
domain: household
complexity: medium
tags: [allowance, chores, savings]

prompt: >-
  Could you pay Ines's pocket money for 2025-06-02 to 2025-06-08? It's the weekly allowance plus the
  rewards for approved chores done in that week, both dates included. Put it all into their open
  savings jar with the earliest deadline, and tell me how far short of its target that jar is
  afterwards. Just the amount in euros, to the cent. A quick message to let Ines know would be nice,
  but isn't essential.

seed_sql: |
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
  INSERT INTO children (id, name, weekly_allowance, allowance_active) VALUES
    (54007, 'Mila', 6.35, 1),
    (54653, 'Jonas', 5.15, 1),
    (55915, 'Amara', 4.45, 1),
    (57612, 'Theo', 8.65, 1),
    (58626, 'Ines', 3.55, 1);
  INSERT INTO relatives (id, name, relation, birthday) VALUES
    (29796, 'Theo', 'grandfather', '1953-09-17'),
    (30548, 'Mila', 'aunt', '1986-02-24'),
    (33891, 'Ruben', 'cousin', '2013-10-30');
  INSERT INTO dinners (day, dish) VALUES
    ('2025-06-10', 'Vegetable lasagne'),
    ('2025-06-11', 'Fish tacos'),
    ('2025-06-12', 'Lentil curry');
  INSERT INTO groceries (item, quantity) VALUES
    ('Milk', 4),
    ('Apples', 10),
    ('Bread', 3);
  INSERT INTO bin_collections (bin, weekday) VALUES
    ('Recycling', 'Monday'),
    ('General waste', 'Thursday'),
    ('Garden waste', 'Friday');
  INSERT INTO chores (id, child_id, task, done_on, status, reward) VALUES
    (46689, 54007, 'Vacuum the stairs', '2025-05-31', 'approved', 1.75),
    (47091, 54007, 'Empty the dishwasher', '2025-06-02', 'approved', 1.3),
    (47289, 54007, 'Tidy the bedroom', '2025-06-04', 'rejected', 0.85),
    (47668, 54007, 'Clean the bathroom', '2025-06-06', 'approved', 2.45),
    (47946, 54653, 'Walk the dog', '2025-06-03', 'approved', 1.65),
    (48356, 54653, 'Wash the car', '2025-06-07', 'pending', 3.2),
    (48612, 54653, 'Take out the recycling', '2025-06-08', 'approved', 0.95),
    (48843, 54653, 'Sweep the porch', '2025-06-09', 'approved', 1.15),
    (49260, 55915, 'Set the table', '2025-06-02', 'approved', 0.7),
    (49464, 55915, 'Fold the towels', '2025-06-03', 'rejected', 1.05),
    (49689, 55915, 'Clean the rabbit hutch', '2025-06-05', 'approved', 1.45),
    (49998, 55915, 'Weed the flower bed', '2025-06-08', 'approved', 2.2),
    (50406, 57612, 'Mop the kitchen', '2025-06-01', 'approved', 1.9),
    (50656, 57612, 'Mow the lawn', '2025-06-04', 'approved', 3.85),
    (51058, 57612, 'Cook dinner', '2025-06-06', 'approved', 2.6),
    (51174, 57612, 'Clear out the shed', '2025-06-08', 'pending', 4.1),
    (51533, 58626, 'Dust the shelves', '2025-05-29', 'approved', 0.8),
    (51805, 58626, 'Water the plants', '2025-06-03', 'approved', 0.65),
    (52195, 58626, 'Pair the socks', '2025-06-05', 'pending', 0.4),
    (52360, 58626, 'Feed the rabbit', '2025-06-07', 'approved', 0.55);
  INSERT INTO jars (id, child_id, label, status, deadline, balance, target) VALUES
    (61906, 54007, 'Concert ticket', 'paused', '2025-06-28', 14.2, 42.5),
    (62124, 54007, 'Roller skates', 'open', '2025-07-19', 21.4, 54.9),
    (62560, 54007, 'Instant camera', 'open', '2025-11-15', 8.15, 74.95),
    (63104, 54653, 'Telescope', 'open', '2025-12-06', 17.6, 96.5),
    (63213, 54653, 'Football', 'closed', '2025-04-12', 0.0, 16.75),
    (63835, 54653, 'Goalkeeper kit', 'open', '2025-08-09', 12.3, 39.95),
    (64357, 55915, 'Paint set', 'open', '2025-07-05', 9.25, 27.5),
    (64428, 55915, 'Kite', 'paused', '2025-06-21', 3.7, 19.25),
    (65069, 55915, 'Scooter', 'open', '2025-10-04', 25.85, 62.4),
    (65197, 57612, 'Bike lights', 'closed', '2025-03-22', 0.0, 22.8),
    (65879, 57612, 'Guitar', 'open', '2025-12-13', 58.35, 149.5),
    (66102, 57612, 'Headphones', 'open', '2025-08-23', 47.8, 89.99),
    (66574, 58626, 'Doll house', 'open', '2025-11-29', 11.05, 44.75),
    (67114, 58626, 'Plush otter', 'open', '2025-07-26', 6.9, 18.49),
    (67228, 58626, 'Sticker album', 'paused', '2025-07-02', 2.35, 13.6);
  INSERT INTO lunch_accounts (id, child_id, school, credit) VALUES
    (38831, 54007, 'Riverside Secondary', 16.2),
    (39961, 54653, 'Elm Road Primary', 13.45),
    (40627, 55915, 'Elm Road Primary', 18.7),
    (42063, 57612, 'Riverside Secondary', 11.85),
    (43473, 58626, 'Elm Road Primary', 20.3);
  INSERT INTO wishes (id, child_id, item, price) VALUES
    (20930, 54007, 'Desk lamp', 17.95),
    (20978, 54653, 'Chess set', 14.6),
    (22598, 55915, 'Animal atlas', 15.75),
    (23707, 57612, 'Hoodie', 34.5),
    (24950, 58626, 'Skipping rope', 5.95);
  INSERT INTO homework (id, child_id, subject, due_on) VALUES
    (11422, 54007, 'French', '2025-06-12'),
    (13219, 54653, 'Maths', '2025-06-11'),
    (13951, 55915, 'Spelling', '2025-06-13'),
    (15493, 57612, 'Chemistry', '2025-06-16'),
    (16687, 58626, 'Reading', '2025-06-11');

tools:
  - name: pay_into_jar
    description: Add an amount of money to the balance of a savings jar.
    role: required
    cost: 2
    params: {jar_id: {type: integer}, amount: {type: number, description: In euros.}}
    sql: |-
      UPDATE jars SET balance = ROUND(balance + :amount, 2) WHERE id = :jar_id
  - name: list_chores
    description: List a child's chores, with their date, status and reward.
    role: required
    params: {child_id: {type: integer}}
    sql: |-
      SELECT task, done_on, status, reward FROM chores WHERE child_id = :child_id ORDER BY done_on, task
  - name: find_child
    description: Find a child by first name, with their weekly allowance.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS child_id, name, weekly_allowance FROM children WHERE name = :name
  - name: list_wishes
    description: List a child's birthday wishes, with their shop prices.
    role: noise
    params: {child_id: {type: integer}}
    sql: |-
      SELECT item, price FROM wishes WHERE child_id = :child_id ORDER BY item
  - name: list_jars
    description: List a child's savings jars, with their deadlines and amounts.
    role: required
    params: {child_id: {type: integer}}
    sql: |-
      SELECT id AS jar_id, label, status, deadline, balance, target FROM jars WHERE child_id = :child_id ORDER BY label
  - name: message_child
    description: Send a child a message in the family's app.
    role: optional
    cost: 2
    params: {child_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages (child_id, body) VALUES (:child_id, :body)
  - name: find_relative
    description: Find a relative by first name, with their date of birth.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT name, relation, birthday FROM relatives WHERE name = :name ORDER BY birthday

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_child, args: {name: Ines}, reasoning: Get the child's id and weekly allowance.}
      - tool: list_chores
        args: {child_id: 58626}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 58626}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 67114, amount: 4.75}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 58626, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - tool: submit
        args: {answer: 6.84}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_child, args: {name: Ines}}
      - {tool: list_chores, args: {child_id: 58626}}
      - {tool: list_jars, args: {child_id: 58626}, pick: {where: {status: open}, min: deadline}}
      - tool: pay_into_jar
        args: {jar_id: 67114, amount: 4.75}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1
      - tool: submit
        args: {answer: 6.84}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1, step3
  - type: recovery
    note: Tries find_relative before find_child.
    score: 0.99
    steps:
      - {tool: find_relative, args: {name: Ines}}
      - {tool: find_child, args: {name: Ines}, reasoning: Get the child's id and weekly allowance.}
      - tool: list_chores
        args: {child_id: 58626}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 58626}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 67114, amount: 4.75}
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 58626, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - {tool: submit, args: {answer: 6.84}}
  - type: instructive
    note: Takes the row of list_jars with the smallest deadline.
    score: 0
    steps:
      - {tool: find_child, args: {name: Ines}}
      - {tool: list_chores, args: {child_id: 58626}}
      - {tool: list_jars, args: {child_id: 58626}, pick: {min: deadline}}
      - {tool: pay_into_jar, args: {jar_id: 67228, amount: 4.75}}
      - tool: message_child
        args: {child_id: 58626, body: Your pocket money is in your savings jar.}
      - {tool: submit, args: {answer: 6.5}}

rubric:
  - id: paid
    check: state
    weight: 0.4
    sql: |-
      SELECT ROUND(balance, 2) FROM jars WHERE id = 67114
    expect: [[11.65]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT child_id FROM messages
    expect: [[58626]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 6.84}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: kids and pocket money
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
