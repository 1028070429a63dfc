# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: renew-library-book-bab2c0-s0-c1
family: renew-library-book-bab2c0
title: Renew a member's library book
kind: workflow
domain: library
complexity: easy
tags: [loans, renewal]

prompt: >-
  maya.okafor@example.com needs more time with "The Salt Path". Could you renew their active loan of
  that book once? Add that loan's renewal period, in calendar days, to its current due date. Then
  tell me the new due date, just the date as YYYY-MM-DD.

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
    (62761, 'Maya Okafor', 'maya.okafor@example.com', 0),
    (64380, 'Maya Okafor', 'm.okafor@example.org', 0),
    (65180, 'Tomas Lindqvist', 'tomas.lindqvist@example.com', 0),
    (66083, 'Priya Raman', 'priya.raman@example.net', 0),
    (67559, 'Owen Gallagher', 'owen.gallagher@example.org', 0);
  INSERT INTO subscribers (id, email, newsletter) VALUES
    (70946, 'maya.okafor@example.com', 'New arrivals'),
    (73681, 'priya.raman@example.net', 'Family events'),
    (76721, 'owen.gallagher@example.org', 'Local history');
  INSERT INTO branches (id, name, hours) VALUES
    (36855, 'Central', 'Mon-Sat 09:00-19:00'),
    (39323, 'Riverside', 'Tue-Sat 10:00-17:00');
  INSERT INTO events (id, name, day) VALUES
    (81545, 'Poetry evening', '2025-06-19'),
    (86683, 'Summer story time', '2025-07-05');
  INSERT INTO rooms (id, name, seats) VALUES
    (25586, 'Oak Room', 6),
    (28409, 'Garden Room', 16);
  INSERT INTO loans (id, member_id, title, status, due_date, renewal_days) VALUES
    (47161, 62761, 'The Salt Path', 'returned', '2025-02-11', 14),
    (47588, 62761, 'The Salt Path', 'active', '2025-06-09', 21),
    (47992, 62761, 'Piranesi', 'active', '2025-06-17', 28),
    (48714, 64380, 'Piranesi', 'active', '2025-06-12', 14),
    (48831, 64380, 'The Salt Path', 'active', '2025-06-20', 21),
    (49369, 64380, 'Piranesi', 'returned', '2025-03-04', 21),
    (49696, 65180, 'Children of Dune', 'active', '2025-06-23', 14),
    (50329, 65180, 'Dune', 'returned', '2025-01-28', 21),
    (50359, 65180, 'Dune', 'active', '2025-06-13', 28),
    (50788, 66083, 'Pachinko', 'returned', '2025-04-15', 21),
    (51439, 66083, 'Pachinko', 'active', '2025-06-24', 10),
    (51830, 66083, 'Wolf Hall', 'active', '2025-06-27', 28),
    (52067, 67559, 'Wolf Hall', 'active', '2025-06-18', 21),
    (52530, 67559, 'Bring Up the Bodies', 'active', '2025-06-25', 14),
    (52770, 67559, 'Wolf Hall', 'returned', '2024-11-19', 28);
  INSERT INTO holds (id, member_id, title, placed_on) VALUES
    (15483, 62761, 'Orbital', '2025-05-19'),
    (16996, 64380, 'Sea of Tranquility', '2025-05-22'),
    (17871, 65180, 'Hyperion', '2025-05-08'),
    (19286, 66083, 'The Overstory', '2025-05-27'),
    (20726, 67559, 'Hamnet', '2025-05-14');
  INSERT INTO payments (id, member_id, purpose, amount) VALUES
    (53937, 62761, 'Printing', 2.35),
    (55635, 64380, 'Replacement card', 3.5),
    (57428, 65180, 'Photocopies', 1.85),
    (57999, 66083, 'Book sale', 6.75),
    (59781, 67559, 'Printing', 4.15);
  INSERT INTO equipment_loans (id, member_id, item, return_by) VALUES
    (93856, 62761, 'Laptop', '2025-06-06'),
    (95293, 65180, 'Reading lamp', '2025-06-11'),
    (97979, 66083, 'Headphones', '2025-06-16');

tools:
  - name: renew_book_loan
    description: Renew a book loan until the given due date.
    role: required
    cost: 2
    params: {loan_id: {type: integer}, new_due_date: {type: string, description: YYYY-MM-DD}}
    sql: |-
      UPDATE loans SET due_date = :new_due_date WHERE id = :loan_id AND status = 'active'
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
  - name: find_member
    description: Find a library member by email address.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT id AS member_id, name FROM members WHERE email = :email

noise_ratio: 0.2
limits: {max_steps: 8, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_member
        args: {email: maya.okafor@example.com}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 62761}
        pick: {where: {title: The Salt Path, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 47588, new_due_date: "2025-06-30"}
        computed:
          new_due_date: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
        reasoning: Add the loan's renewal period to its current due date.
      - tool: submit
        args: {answer: "2025-06-30"}
        computed:
          answer: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
  - type: recovery
    note: Mistypes email at first.
    score: 0.98
    steps:
      - {tool: find_member, args: {email: maya.okafor@example.co}}
      - tool: find_member
        args: {email: maya.okafor@example.com}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 62761}
        pick: {where: {title: The Salt Path, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 47588, new_due_date: "2025-06-30"}
        reasoning: Add the loan's renewal period to its current due date.
      - {tool: submit, args: {answer: "2025-06-30"}}
  - type: instructive
    note: Takes the row of list_book_loans with title = 'The Salt Path' and status = 'returned'.
    score: 0
    steps:
      - {tool: find_member, args: {email: maya.okafor@example.com}}
      - tool: list_book_loans
        args: {member_id: 62761}
        pick: {where: {title: The Salt Path, status: returned}}
      - {tool: renew_book_loan, args: {loan_id: 47161, new_due_date: "2025-02-25"}}
      - {tool: submit, args: {answer: "2025-02-25"}}

rubric:
  - id: renewed
    check: state
    weight: 0.45
    sql: |-
      SELECT due_date, status FROM loans WHERE id = 47588
    expect: [["2025-06-30", active]]
  - {id: right_answer, check: answer, weight: 0.45, expect: "2025-06-30"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: renew a library book
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
