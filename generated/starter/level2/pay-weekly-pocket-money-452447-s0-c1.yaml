# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: pay-weekly-pocket-money-452447-s0-c1
family: pay-weekly-pocket-money-452447
title: Pay a child's pocket money into a savings jar
kind: workflow
domain: household
complexity: medium
tags: [allowance, chores, savings]

prompt: >-
  Could you pay Amara's pocket money for 2025-06-02 to 2025-06-08? It's the weekly allowance plus
  the rewards for approved chores done in that week, both dates included. Put it all into their open
  savings jar with the earliest deadline, and tell me how far short of its target that jar is
  afterwards. Just the amount in euros, to the cent. A quick message to let Amara know would be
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
    (13466, 'Mila', 6.35, 1),
    (14027, 'Jonas', 5.15, 1),
    (15415, 'Amara', 4.45, 1),
    (16451, 'Theo', 8.65, 1),
    (18352, 'Ines', 3.55, 1);
  INSERT INTO relatives (id, name, relation, birthday) VALUES
    (31290, 'Theo', 'grandfather', '1953-09-17'),
    (31492, 'Mila', 'aunt', '1986-02-24'),
    (34105, 'Ruben', 'cousin', '2013-10-30');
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
    (63271, 13466, 'Vacuum the stairs', '2025-05-31', 'approved', 1.75),
    (63423, 13466, 'Empty the dishwasher', '2025-06-02', 'approved', 1.3),
    (63640, 13466, 'Tidy the bedroom', '2025-06-04', 'rejected', 0.85),
    (63993, 13466, 'Clean the bathroom', '2025-06-06', 'approved', 2.45),
    (64372, 14027, 'Walk the dog', '2025-06-03', 'approved', 1.65),
    (64750, 14027, 'Wash the car', '2025-06-07', 'pending', 3.2),
    (65080, 14027, 'Take out the recycling', '2025-06-08', 'approved', 0.95),
    (65280, 14027, 'Sweep the porch', '2025-06-09', 'approved', 1.15),
    (65586, 15415, 'Set the table', '2025-06-02', 'approved', 0.7),
    (65836, 15415, 'Fold the towels', '2025-06-03', 'rejected', 1.05),
    (66204, 15415, 'Clean the rabbit hutch', '2025-06-05', 'approved', 1.45),
    (66483, 15415, 'Weed the flower bed', '2025-06-08', 'approved', 2.2),
    (66820, 16451, 'Mop the kitchen', '2025-06-01', 'approved', 1.9),
    (66914, 16451, 'Mow the lawn', '2025-06-04', 'approved', 3.85),
    (67483, 16451, 'Cook dinner', '2025-06-06', 'approved', 2.6),
    (67740, 16451, 'Clear out the shed', '2025-06-08', 'pending', 4.1),
    (68074, 18352, 'Dust the shelves', '2025-05-29', 'approved', 0.8),
    (68152, 18352, 'Water the plants', '2025-06-03', 'approved', 0.65),
    (68645, 18352, 'Pair the socks', '2025-06-05', 'pending', 0.4),
    (68784, 18352, 'Feed the rabbit', '2025-06-07', 'approved', 0.55);
  INSERT INTO jars (id, child_id, label, status, deadline, balance, target) VALUES
    (56304, 13466, 'Concert ticket', 'paused', '2025-06-28', 14.2, 42.5),
    (56852, 13466, 'Roller skates', 'open', '2025-07-19', 21.4, 54.9),
    (57330, 13466, 'Instant camera', 'open', '2025-11-15', 8.15, 74.95),
    (57429, 14027, 'Telescope', 'open', '2025-12-06', 17.6, 96.5),
    (57795, 14027, 'Football', 'closed', '2025-04-12', 0.0, 16.75),
    (58217, 14027, 'Goalkeeper kit', 'open', '2025-08-09', 12.3, 39.95),
    (58680, 15415, 'Paint set', 'open', '2025-07-05', 9.25, 27.5),
    (59143, 15415, 'Kite', 'paused', '2025-06-21', 3.7, 19.25),
    (59620, 15415, 'Scooter', 'open', '2025-10-04', 25.85, 62.4),
    (60166, 16451, 'Bike lights', 'closed', '2025-03-22', 0.0, 22.8),
    (60302, 16451, 'Guitar', 'open', '2025-12-13', 58.35, 149.5),
    (60653, 16451, 'Headphones', 'open', '2025-08-23', 47.8, 89.99),
    (61021, 18352, 'Doll house', 'open', '2025-11-29', 11.05, 44.75),
    (61639, 18352, 'Plush otter', 'open', '2025-07-26', 6.9, 18.49),
    (61972, 18352, 'Sticker album', 'paused', '2025-07-02', 2.35, 13.6);
  INSERT INTO lunch_accounts (id, child_id, school, credit) VALUES
    (39963, 13466, 'Riverside Secondary', 16.2),
    (40972, 14027, 'Elm Road Primary', 13.45),
    (41955, 15415, 'Elm Road Primary', 18.7),
    (43941, 16451, 'Riverside Secondary', 11.85),
    (45093, 18352, 'Elm Road Primary', 20.3);
  INSERT INTO wishes (id, child_id, item, price) VALUES
    (21246, 13466, 'Desk lamp', 17.95),
    (22206, 14027, 'Chess set', 14.6),
    (24467, 15415, 'Animal atlas', 15.75),
    (25167, 16451, 'Hoodie', 34.5),
    (26130, 18352, 'Skipping rope', 5.95);
  INSERT INTO homework (id, child_id, subject, due_on) VALUES
    (47904, 13466, 'French', '2025-06-12'),
    (49126, 14027, 'Maths', '2025-06-11'),
    (50604, 15415, 'Spelling', '2025-06-13'),
    (51868, 16451, 'Chemistry', '2025-06-16'),
    (53514, 18352, 'Reading', '2025-06-11');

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
    params: {child_id: {type: integer}, body: {type: string, free: true}}
    sql: |-
      INSERT INTO messages (child_id, body) VALUES (:child_id, :body)

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_child, args: {name: Amara}, reasoning: Get the child's id and weekly allowance.}
      - tool: list_chores
        args: {child_id: 15415}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 15415}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 58680, amount: 8.8}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 15415, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - tool: submit
        args: {answer: 9.45}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1, step3
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_child, args: {name: Amara}}
      - {tool: list_chores, args: {child_id: 15415}}
      - {tool: list_jars, args: {child_id: 15415}, pick: {where: {status: open}, min: deadline}}
      - tool: pay_into_jar
        args: {jar_id: 58680, amount: 8.8}
        computed:
          amount: |-
            SELECT ROUND(step1.weekly_allowance + (SELECT COALESCE(SUM(reward), 0) FROM step2 WHERE status = 'approved' AND done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1
      - tool: submit
        args: {answer: 9.45}
        computed:
          answer: |-
            SELECT ROUND(step3.target - step3.balance - step1.weekly_allowance - (SELECT COALESCE(SUM(step2.reward), 0) FROM step2 WHERE step2.status = 'approved' AND step2.done_on BETWEEN '2025-06-02' AND '2025-06-08'), 2) FROM step1, step3
  - type: recovery
    note: Tries list_homework before list_chores.
    score: 0.99
    steps:
      - {tool: find_child, args: {name: Amara}, reasoning: Get the child's id and weekly allowance.}
      - {tool: list_homework, args: {child_id: 15415}}
      - tool: list_chores
        args: {child_id: 15415}
        reasoning: See which chores earn a reward in that week.
      - tool: list_jars
        args: {child_id: 15415}
        pick: {where: {status: open}, min: deadline}
        reasoning: Take the open jar with the earliest deadline.
      - tool: pay_into_jar
        args: {jar_id: 58680, amount: 8.8}
        reasoning: Pay the allowance plus the week's approved rewards.
      - tool: message_child
        args: {child_id: 15415, body: Your pocket money is in your savings jar.}
        reasoning: Let the child know.
      - {tool: submit, args: {answer: 9.45}}
  - type: instructive
    note: Takes the row of list_jars with the smallest deadline.
    score: 0
    steps:
      - {tool: find_child, args: {name: Amara}}
      - {tool: list_chores, args: {child_id: 15415}}
      - {tool: list_jars, args: {child_id: 15415}, pick: {min: deadline}}
      - {tool: pay_into_jar, args: {jar_id: 59143, amount: 8.8}}
      - tool: message_child
        args: {child_id: 15415, body: Your pocket money is in your savings jar.}
      - {tool: submit, args: {answer: 6.75}}

rubric:
  - id: paid
    check: state
    weight: 0.4
    sql: |-
      SELECT ROUND(balance, 2) FROM jars WHERE id = 58680
    expect: [[18.05]]
  - id: told
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT child_id FROM messages
    expect: [[15415]]
  - {id: right_answer, check: answer, weight: 0.4, expect: 9.45}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [messages.body]}

provenance:
  scenario: kids and pocket money
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
