# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: pay-weekly-pocket-money-452447-s0-c1
family: pay-weekly-pocket-money-452447
title: Pay a child's pocket money into a savings jar
kind: workflow
domain: household
complexity: medium
tags: [allowance, chores, savings]

prompt: >-
  Could you pay Dalia's pocket money for 2025-06-09 to 2025-06-15? It's the weekly allowance plus
  the rewards for approved chores done in that week, both dates included. Put it all into their open
  savings jar with the earliest deadline, and tell me how far short of its target that jar is
  afterwards. Just the amount in euros, to the cent. A quick message to let Dalia know would be
  nice, but isn't essential.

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
    (68401, 'Beatriz', 3.35, 1),
    (68786, 'Laila', 4.85, 1),
    (70626, 'Eleni', 8.15, 1),
    (71785, 'Selma', 5.98, 1),
    (72155, 'Dalia', 4.19, 1);
  INSERT INTO relatives (id, name, relation, birthday) VALUES
    (58502, 'Selma', 'aunt', '1986-03-03'),
    (60012, 'Eleni', 'grandfather', '1953-09-24'),
    (62543, 'Leila', 'cousin', '2013-11-06');
  INSERT INTO dinners (day, dish) VALUES
    ('2025-06-17', 'Vegetable lasagne'),
    ('2025-06-19', 'Lentil curry'),
    ('2025-06-18', 'Fish tacos');
  INSERT INTO groceries (item, quantity) VALUES
    ('Apples', 10),
    ('Bread', 3),
    ('Milk', 4);
  INSERT INTO bin_collections (bin, weekday) VALUES
    ('Garden waste', 'Friday'),
    ('Recycling', 'Monday'),
    ('General waste', 'Thursday');
  INSERT INTO chores (id, child_id, task, done_on, status, reward) VALUES
    (25736, 72155, 'Clean the rabbit hutch', '2025-06-12', 'approved', 1.37),
    (26004, 68786, 'Take out the recycling', '2025-06-15', 'approved', 0.9),
    (26300, 70626, 'Cook dinner', '2025-06-13', 'approved', 2.45),
    (26651, 72155, 'Fold the towels', '2025-06-10', 'rejected', 0.99),
    (26745, 68786, 'Wash the car', '2025-06-14', 'pending', 3.02),
    (27216, 68786, 'Sweep the porch', '2025-06-16', 'approved', 1.08),
    (27561, 68786, 'Walk the dog', '2025-06-10', 'approved', 1.55),
    (27642, 68401, 'Pair the socks', '2025-06-12', 'pending', 0.38),
    (28064, 71785, 'Empty the dishwasher', '2025-06-09', 'approved', 1.22),
    (28456, 71785, 'Vacuum the stairs', '2025-06-07', 'approved', 1.65),
    (28530, 70626, 'Clear out the shed', '2025-06-15', 'pending', 3.86),
    (28972, 68401, 'Dust the shelves', '2025-06-05', 'approved', 0.75),
    (29180, 71785, 'Clean the bathroom', '2025-06-13', 'approved', 2.31),
    (29669, 70626, 'Mow the lawn', '2025-06-11', 'approved', 3.63),
    (29809, 71785, 'Tidy the bedroom', '2025-06-11', 'rejected', 0.8),
    (30141, 70626, 'Mop the kitchen', '2025-06-08', 'approved', 1.79),
    (30587, 72155, 'Weed the flower bed', '2025-06-15', 'approved', 2.07),
    (30706, 68401, 'Water the plants', '2025-06-10', 'approved', 0.61),
    (30992, 72155, 'Set the table', '2025-06-09', 'approved', 0.66),
    (31360, 68401, 'Feed the rabbit', '2025-06-14', 'approved', 0.52);
  INSERT INTO jars (id, child_id, label, status, deadline, balance, target) VALUES
    (18882, 70626, 'Headphones', 'open', '2025-08-30', 45.04, 84.8),
    (19446, 68401, 'Plush otter', 'open', '2025-08-02', 6.5, 17.42),
    (19804, 68786, 'Goalkeeper kit', 'open', '2025-08-16', 11.59, 37.64),
    (20078, 71785, 'Instant camera', 'open', '2025-11-22', 7.68, 70.62),
    (20578, 70626, 'Bike lights', 'closed', '2025-03-29', 0.0, 21.48),
    (21010, 71785, 'Roller skates', 'open', '2025-07-26', 20.17, 51.73),
    (21315, 72155, 'Paint set', 'open', '2025-07-12', 8.72, 25.91),
    (21773, 68786, 'Football', 'closed', '2025-04-19', 0.0, 15.78),
    (22062, 71785, 'Concert ticket', 'paused', '2025-07-05', 13.38, 40.05),
    (22373, 72155, 'Scooter', 'open', '2025-10-11', 24.36, 58.8),
    (23008, 68401, 'Sticker album', 'paused', '2025-07-09', 2.21, 12.82),
    (23119, 70626, 'Guitar', 'open', '2025-12-20', 54.98, 140.87),
    (23587, 68786, 'Telescope', 'open', '2025-12-13', 16.58, 90.93),
    (24270, 68401, 'Doll house', 'open', '2025-12-06', 10.41, 42.17),
    (24693, 72155, 'Kite', 'paused', '2025-06-28', 3.49, 18.14);
  INSERT INTO lunch_accounts (id, child_id, school, credit) VALUES
    (32770, 68786, 'Elm Road Primary', 12.67),
    (34155, 70626, 'Riverside Secondary', 11.17),
    (35110, 72155, 'Elm Road Primary', 17.62),
    (36448, 71785, 'Riverside Secondary', 15.27),
    (37023, 68401, 'Elm Road Primary', 19.13);
  INSERT INTO wishes (id, child_id, item, price) VALUES
    (49967, 68401, 'Skipping rope', 5.61),
    (50373, 70626, 'Hoodie', 32.51),
    (51801, 71785, 'Desk lamp', 16.91),
    (53660, 72155, 'Animal atlas', 14.84),
    (54883, 68786, 'Chess set', 13.76);
  INSERT INTO homework (id, child_id, subject, due_on) VALUES
    (40517, 68786, 'Maths', '2025-06-18'),
    (42433, 70626, 'Chemistry', '2025-06-23'),
    (44041, 71785, 'French', '2025-06-19'),
    (45100, 72155, 'Spelling', '2025-06-20'),
    (46239, 68401, 'Reading', '2025-06-18');

tools:
  - name: pay_into_jar
    description: Add an amount of money to the balance of a savings jar.
    role: required
    cost: 2
    params: {jar_id: {type: integer}, amount: {type: number, description: In euros.}}
    sql: |-
      UPDATE jars SET balance = ROUND(balance + :amount, 2) WHERE id = :jar_id
  - name: find_child
    description: Find a child by first name, with their weekly allowance.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS child_id, name, weekly_allowance FROM children WHERE name = :name
  - name: list_jars
    description: List a child's savings jars, with their deadlines and amounts.
    role: required
    params: {child_id: {type: integer}}
    sql: |-
      SELECT id AS jar_id, label, status, deadline, balance, target FROM jars WHERE child_id = :child_id ORDER BY label
  - name: clear_wishes
    description: Remove all the items from a child's birthday wish list.
    role: noise
    cost: 2
    params: {child_id: {type: integer}}
    sql: |-
      DELETE FROM wishes WHERE child_id = :child_id
  - name: list_chores
    description: List a child's chores, with their date, status and reward.
    role: required
    params: {child_id: {type: integer}}
    sql: |-
      SELECT task, done_on, status, reward FROM chores WHERE child_id = :child_id ORDER BY done_on, task
  - name: list_homework
    description: List a child's homework, with its subject and due date.
    role: noise
    params: {child_id: {type: integer}}
    sql: |-
      SELECT subject, due_on FROM homework WHERE child_id = :child_id ORDER BY due_on
  - name: message_child
    description: Send a child a message in the family's app.
    role: optional
    cost: 2
    params: {child_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO messages (child_id, body) VALUES (:child_id, :body)

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_child, args: {name: Dalia}, reasoning: Get the child's id and weekly allowance.}
      - tool: list_chores
        args: {child_id: 72155}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 72155}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 21315, amount: 8.29}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2025-06-09' AND '2025-06-15'), 2) FROM step1
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 72155, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - tool: submit
        args: {answer: 8.9}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2025-06-09' AND '2025-06-15'), 2) FROM step1, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_child, args: {name: Dalia}}
      - {tool: list_chores, args: {child_id: 72155}}
      - {tool: list_jars, args: {child_id: 72155}, pick: {where: {status: open}, min: deadline}}
      - tool: pay_into_jar
        args: {jar_id: 21315, amount: 8.29}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2025-06-09' AND '2025-06-15'), 2) FROM step1
      - tool: submit
        args: {answer: 8.9}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2025-06-09' AND '2025-06-15'), 2) FROM step1, step3
  - type: recovery
    note: Tries list_homework before list_chores.
    score: 0.99
    steps:
      - {tool: find_child, args: {name: Dalia}, reasoning: Get the child's id and weekly allowance.}
      - {tool: list_homework, args: {child_id: 72155}}
      - tool: list_chores
        args: {child_id: 72155}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 72155}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 21315, amount: 8.29}
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 72155, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - {tool: submit, args: {answer: 8.9}}
  - type: instructive
    note: Takes the row of list_jars with the smallest deadline.
    score: 0
    steps:
      - {tool: find_child, args: {name: Dalia}}
      - {tool: list_chores, args: {child_id: 72155}}
      - {tool: list_jars, args: {child_id: 72155}, pick: {min: deadline}}
      - {tool: pay_into_jar, args: {jar_id: 24693, amount: 8.29}}
      - tool: message_child
        args: {child_id: 72155, body: Your pocket money is in your savings jar.}
      - {tool: submit, args: {answer: 6.36}}

rubric:
  - id: paid
    check: state
    weight: 0.4
    sql: |-
      SELECT ROUND(balance, 2) FROM jars WHERE id = 21315
    expect: [[17.01]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT child_id FROM messages
    expect: [[72155]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 8.9
    after_writes: true
    rests_on: [4.19, 0.66, "2025-06-12", 1.37, 2.07, 25.91]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: kids and pocket money
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
