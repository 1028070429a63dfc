# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: pay-weekly-pocket-money-452447-s0-c2
family: pay-weekly-pocket-money-452447
title: Pay a child's pocket money into a savings jar
kind: workflow
domain: household
complexity: medium
tags: [allowance, chores, savings]

prompt: >-
  Could you pay Giulia's pocket money for 2023-06-05 to 2023-06-11? It's the weekly allowance plus
  the rewards for approved chores done in that week, both dates included. Put it all into their open
  savings jar with the earliest deadline, and tell me how far short of its target that jar is
  afterwards. Just the amount in euros, to the cent. A quick message to let Giulia know would be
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
    (49386, 'Katya', 4.75, 1),
    (51192, 'Bianca', 6.79, 1),
    (52730, 'Giulia', 3.79, 1),
    (53618, 'Paloma', 5.5, 1),
    (54632, 'Milan', 9.23, 1);
  INSERT INTO relatives (id, name, relation, birthday) VALUES
    (33804, 'Bianca', 'aunt', '1984-02-27'),
    (34775, 'Milan', 'grandfather', '1951-09-20'),
    (38580, 'Viktor', 'cousin', '2011-11-02');
  INSERT INTO dinners (day, dish) VALUES
    ('2023-06-14', 'Fish tacos'),
    ('2023-06-15', 'Lentil curry'),
    ('2023-06-13', 'Vegetable lasagne');
  INSERT INTO groceries (item, quantity) VALUES
    ('Milk', 4),
    ('Apples', 10),
    ('Bread', 3);
  INSERT INTO bin_collections (bin, weekday) VALUES
    ('Garden waste', 'Friday'),
    ('General waste', 'Thursday'),
    ('Recycling', 'Monday');
  INSERT INTO chores (id, child_id, task, done_on, status, reward) VALUES
    (42871, 51192, 'Tidy the bedroom', '2023-06-07', 'rejected', 0.91),
    (42986, 49386, 'Weed the flower bed', '2023-06-11', 'approved', 2.35),
    (43390, 52730, 'Water the plants', '2023-06-06', 'approved', 0.69),
    (43717, 53618, 'Take out the recycling', '2023-06-11', 'approved', 1.01),
    (44023, 54632, 'Clear out the shed', '2023-06-11', 'pending', 4.38),
    (44371, 54632, 'Cook dinner', '2023-06-09', 'approved', 2.78),
    (44713, 51192, 'Clean the bathroom', '2023-06-09', 'approved', 2.62),
    (44984, 49386, 'Clean the rabbit hutch', '2023-06-08', 'approved', 1.55),
    (45152, 52730, 'Pair the socks', '2023-06-08', 'pending', 0.43),
    (45513, 54632, 'Mow the lawn', '2023-06-07', 'approved', 4.11),
    (45903, 52730, 'Dust the shelves', '2023-06-01', 'approved', 0.85),
    (45975, 52730, 'Feed the rabbit', '2023-06-10', 'approved', 0.59),
    (46489, 51192, 'Vacuum the stairs', '2023-06-03', 'approved', 1.87),
    (46814, 49386, 'Set the table', '2023-06-05', 'approved', 0.75),
    (46893, 51192, 'Empty the dishwasher', '2023-06-05', 'approved', 1.39),
    (47250, 53618, 'Sweep the porch', '2023-06-12', 'approved', 1.23),
    (47530, 49386, 'Fold the towels', '2023-06-06', 'rejected', 1.12),
    (47918, 54632, 'Mop the kitchen', '2023-06-04', 'approved', 2.03),
    (48089, 53618, 'Wash the car', '2023-06-10', 'pending', 3.42),
    (48508, 53618, 'Walk the dog', '2023-06-06', 'approved', 1.76);
  INSERT INTO jars (id, child_id, label, status, deadline, balance, target) VALUES
    (17851, 51192, 'Concert ticket', 'paused', '2023-07-01', 15.16, 45.36),
    (18003, 54632, 'Guitar', 'open', '2023-12-16', 62.28, 159.57),
    (18384, 49386, 'Paint set', 'open', '2023-07-08', 9.87, 29.35),
    (18982, 53618, 'Telescope', 'open', '2023-12-09', 18.79, 103.0),
    (19410, 49386, 'Scooter', 'open', '2023-10-07', 27.59, 66.6),
    (19503, 53618, 'Goalkeeper kit', 'open', '2023-08-12', 13.13, 42.64),
    (20229, 51192, 'Roller skates', 'open', '2023-07-22', 22.84, 58.6),
    (20332, 52730, 'Plush otter', 'open', '2023-07-29', 7.36, 19.74),
    (20877, 54632, 'Bike lights', 'closed', '2023-03-25', 0.0, 24.34),
    (21279, 52730, 'Sticker album', 'paused', '2023-07-05', 2.51, 14.52),
    (21553, 54632, 'Headphones', 'open', '2023-08-26', 51.02, 96.05),
    (22027, 53618, 'Football', 'closed', '2023-04-15', 0.0, 17.88),
    (22325, 49386, 'Kite', 'paused', '2023-06-24', 3.95, 20.55),
    (22715, 52730, 'Doll house', 'open', '2023-12-02', 11.79, 47.76),
    (23152, 51192, 'Instant camera', 'open', '2023-11-18', 8.7, 80.0);
  INSERT INTO lunch_accounts (id, child_id, school, credit) VALUES
    (66169, 49386, 'Elm Road Primary', 19.96),
    (68007, 53618, 'Elm Road Primary', 14.36),
    (69548, 52730, 'Elm Road Primary', 21.67),
    (70175, 54632, 'Riverside Secondary', 12.65),
    (71308, 51192, 'Riverside Secondary', 17.29);
  INSERT INTO wishes (id, child_id, item, price) VALUES
    (58169, 49386, 'Animal atlas', 16.81),
    (59907, 51192, 'Desk lamp', 19.16),
    (60872, 52730, 'Skipping rope', 6.35),
    (62344, 54632, 'Hoodie', 36.82),
    (62600, 53618, 'Chess set', 15.58);
  INSERT INTO homework (id, child_id, subject, due_on) VALUES
    (24572, 49386, 'Spelling', '2023-06-16'),
    (25879, 51192, 'French', '2023-06-15'),
    (26726, 52730, 'Reading', '2023-06-14'),
    (28501, 54632, 'Chemistry', '2023-06-19'),
    (29438, 53618, 'Maths', '2023-06-14');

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
    params: {child_id: {type: integer}, body: {type: string, free: true, filled: true}}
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
      - tool: find_child
        args: {name: Giulia}
        reasoning: Get the child's id and weekly allowance.
      - tool: list_chores
        args: {child_id: 52730}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 52730}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 20332, amount: 5.07}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2023-06-05' AND '2023-06-11'), 2) FROM step1
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 52730, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - tool: submit
        args: {answer: 7.31}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2023-06-05' AND '2023-06-11'), 2) FROM step1, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_child, args: {name: Giulia}}
      - {tool: list_chores, args: {child_id: 52730}}
      - {tool: list_jars, args: {child_id: 52730}, pick: {where: {status: open}, min: deadline}}
      - tool: pay_into_jar
        args: {jar_id: 20332, amount: 5.07}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2023-06-05' AND '2023-06-11'), 2) FROM step1
      - tool: submit
        args: {answer: 7.31}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2023-06-05' AND '2023-06-11'), 2) FROM step1, step3
  - type: recovery
    note: Tries find_relative before find_child.
    score: 0.99
    steps:
      - {tool: find_relative, args: {name: Giulia}}
      - tool: find_child
        args: {name: Giulia}
        reasoning: Get the child's id and weekly allowance.
      - tool: list_chores
        args: {child_id: 52730}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 52730}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 20332, amount: 5.07}
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 52730, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - {tool: submit, args: {answer: 7.31}}
  - type: instructive
    note: Takes the row of list_jars with the smallest deadline.
    score: 0
    steps:
      - {tool: find_child, args: {name: Giulia}}
      - {tool: list_chores, args: {child_id: 52730}}
      - {tool: list_jars, args: {child_id: 52730}, pick: {min: deadline}}
      - {tool: pay_into_jar, args: {jar_id: 21279, amount: 5.07}}
      - tool: message_child
        args: {child_id: 52730, body: Your pocket money is in your savings jar.}
      - {tool: submit, args: {answer: 6.94}}

rubric:
  - id: paid
    check: state
    weight: 0.4
    sql: |-
      SELECT ROUND(balance, 2) FROM jars WHERE id = 20332
    expect: [[12.43]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT child_id FROM messages
    expect: [[52730]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 7.31
    after_writes: true
    rests_on: [3.79, "2023-06-06", 0.69, "2023-06-10", 0.59, 19.74]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: kids and pocket money
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
