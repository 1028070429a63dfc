# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: renew-library-book-bab2c0-s0-c2
family: renew-library-book-bab2c0
title: Renew a member's library book
kind: workflow
domain: library
complexity: easy
tags: [loans, renewal]

prompt: >-
  u.horvath@example.org needs more time with "Piranesi". Could you renew their active loan of that
  book once? Add that loan's renewal period, in calendar days, to its current due date. Then tell me
  the new due date, just the date as YYYY-MM-DD.

seed_sql: |
  CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, suspended INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE loans (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), title TEXT NOT NULL, status TEXT NOT NULL, due_date TEXT NOT NULL, renewal_days INTEGER NOT NULL);
  CREATE TABLE holds (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), title TEXT NOT NULL, placed_on TEXT NOT NULL);
  CREATE TABLE payments (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), purpose TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE equipment_loans (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), item TEXT NOT NULL, return_by TEXT NOT NULL);
  CREATE TABLE subscribers (id INTEGER PRIMARY KEY, email TEXT NOT NULL, newsletter TEXT NOT NULL);
  CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE events (id INTEGER PRIMARY KEY, name TEXT NOT NULL, day TEXT NOT NULL);
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, name TEXT NOT NULL, seats INTEGER NOT NULL);
  INSERT INTO members (id, name, email, suspended) VALUES
    (100225, 'Ulrike Horvath', 'ulrike.horvath@example.com', 0),
    (101073, 'Giulia Chaudhry', 'giulia.chaudhry@example.org', 0),
    (102728, 'Eleni Quintero', 'eleni.quintero@example.net', 0),
    (103875, 'Odile Sorensen', 'odile.sorensen@example.com', 0),
    (104045, 'Ulrike Horvath', 'u.horvath@example.org', 0);
  INSERT INTO subscribers (id, email, newsletter) VALUES
    (21380, 'eleni.quintero@example.net', 'Family events'),
    (22779, 'ulrike.horvath@example.com', 'New arrivals'),
    (25052, 'giulia.chaudhry@example.org', 'Local history');
  INSERT INTO branches (id, name, hours) VALUES
    (88026, 'Central', 'Mon-Sat 09:00-19:00'),
    (90542, 'Riverside', 'Tue-Sat 10:00-17:00');
  INSERT INTO events (id, name, day) VALUES
    (68783, 'Poetry evening', '2026-08-20'),
    (72079, 'Summer story time', '2026-09-05');
  INSERT INTO rooms (id, name, seats) VALUES
    (31383, 'Oak Room', 6),
    (33050, 'Garden Room', 16);
  INSERT INTO loans (id, member_id, title, status, due_date, renewal_days) VALUES
    (41821, 104045, 'Piranesi', 'active', '2026-08-13', 14),
    (42383, 100225, 'The Salt Path', 'returned', '2026-04-14', 14),
    (42606, 101073, 'Wolf Hall', 'returned', '2026-01-20', 28),
    (43074, 102728, 'Pachinko', 'returned', '2026-06-16', 21),
    (43453, 101073, 'Wolf Hall', 'active', '2026-08-19', 21),
    (43664, 100225, 'The Salt Path', 'active', '2026-08-10', 21),
    (44307, 104045, 'The Salt Path', 'active', '2026-08-21', 21),
    (44605, 103875, 'Children of Dune', 'active', '2026-08-24', 14),
    (45115, 103875, 'Dune', 'active', '2026-08-14', 28),
    (45518, 104045, 'Piranesi', 'returned', '2026-05-05', 21),
    (45642, 102728, 'Pachinko', 'active', '2026-08-25', 10),
    (46362, 101073, 'Bring Up the Bodies', 'active', '2026-08-26', 14),
    (46517, 100225, 'Piranesi', 'active', '2026-08-18', 28),
    (47027, 102728, 'Wolf Hall', 'active', '2026-08-28', 28),
    (47397, 103875, 'Dune', 'returned', '2026-03-31', 21);
  INSERT INTO holds (id, member_id, title, placed_on) VALUES
    (79198, 103875, 'Hyperion', '2026-07-09'),
    (80989, 101073, 'Hamnet', '2026-07-15'),
    (82144, 102728, 'The Overstory', '2026-07-28'),
    (83437, 104045, 'Sea of Tranquility', '2026-07-23'),
    (84006, 100225, 'Orbital', '2026-07-20');
  INSERT INTO payments (id, member_id, purpose, amount) VALUES
    (49141, 104045, 'Replacement card', 2.79),
    (49679, 102728, 'Book sale', 5.39),
    (51005, 100225, 'Printing', 1.88),
    (52383, 101073, 'Printing', 3.31),
    (54182, 103875, 'Photocopies', 1.48);
  INSERT INTO equipment_loans (id, member_id, item, return_by) VALUES
    (58574, 100225, 'Laptop', '2026-08-07'),
    (58989, 103875, 'Reading lamp', '2026-08-12'),
    (61590, 102728, 'Headphones', '2026-08-17');

tools:
  - name: renew_book_loan
    description: Renew a book loan until the given due date.
    role: required
    cost: 2
    params: {loan_id: {type: integer}, new_due_date: {type: string, description: YYYY-MM-DD}}
    sql: |-
      UPDATE loans SET due_date = :new_due_date WHERE id = :loan_id AND status = 'active'
  - name: find_member
    description: Find a library member by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS member_id, name FROM members WHERE email = :email
  - name: suspend_member
    description: Suspend a member's right to borrow books.
    role: noise
    cost: 2
    params: {member_id: {type: integer}}
    sql: |-
      UPDATE members SET suspended = 1 WHERE id = :member_id
  - name: list_book_loans
    description: List a member's book loans, with due dates and renewal periods.
    role: required
    params: {member_id: {type: integer}}
    sql: |-
      SELECT id AS loan_id, title, status, due_date, renewal_days FROM loans WHERE member_id = :member_id ORDER BY id

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_member
        args: {email: u.horvath@example.org}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 104045}
        pick: {where: {title: Piranesi, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 41821, new_due_date: "2026-08-27"}
        computed:
          new_due_date: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
        reasoning: Add the loan's renewal period to its current due date.
      - tool: submit
        args: {answer: "2026-08-27"}
        computed:
          answer: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
  - type: recovery
    note: Mistypes email at first.
    score: 0.98
    steps:
      - {tool: find_member, args: {email: u.horvath@example.or}}
      - tool: find_member
        args: {email: u.horvath@example.org}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 104045}
        pick: {where: {title: Piranesi, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 41821, new_due_date: "2026-08-27"}
        reasoning: Add the loan's renewal period to its current due date.
      - {tool: submit, args: {answer: "2026-08-27"}}
  - type: instructive
    note: Takes the row of list_book_loans with title = 'The Salt Path' and status = 'active'.
    score: 0
    steps:
      - {tool: find_member, args: {email: u.horvath@example.org}}
      - tool: list_book_loans
        args: {member_id: 104045}
        pick: {where: {title: The Salt Path, status: active}}
      - {tool: renew_book_loan, args: {loan_id: 44307, new_due_date: "2026-09-11"}}
      - {tool: submit, args: {answer: "2026-09-11"}}

rubric:
  - id: renewed
    check: state
    weight: 0.45
    sql: |-
      SELECT due_date, status FROM loans WHERE id = 41821
    expect: [["2026-08-27", active]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "2026-08-27"
    after_writes: true
    rests_on: [14]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: renew a library book
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
