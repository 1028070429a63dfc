# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: renew-library-book-bab2c0-s0-c2
family: renew-library-book-bab2c0
title: Renew a member's library book
kind: workflow
domain: library
complexity: easy
tags: [loans, renewal]

prompt: >-
  m.okafor@example.org needs more time with "Piranesi". Could you renew their active loan of that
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
    (82615, 'Maya Okafor', 'maya.okafor@example.com', 0),
    (84050, 'Maya Okafor', 'm.okafor@example.org', 0),
    (85049, 'Tomas Lindqvist', 'tomas.lindqvist@example.com', 0),
    (85761, 'Priya Raman', 'priya.raman@example.net', 0),
    (87140, 'Owen Gallagher', 'owen.gallagher@example.org', 0);
  INSERT INTO subscribers (id, email, newsletter) VALUES
    (37097, 'maya.okafor@example.com', 'New arrivals'),
    (38130, 'priya.raman@example.net', 'Family events'),
    (41067, 'owen.gallagher@example.org', 'Local history');
  INSERT INTO branches (id, name, hours) VALUES
    (56129, 'Central', 'Mon-Sat 09:00-19:00'),
    (57805, 'Riverside', 'Tue-Sat 10:00-17:00');
  INSERT INTO events (id, name, day) VALUES
    (24418, 'Poetry evening', '2025-06-19'),
    (29200, 'Summer story time', '2025-07-05');
  INSERT INTO rooms (id, name, seats) VALUES
    (14734, 'Oak Room', 6),
    (15411, 'Garden Room', 16);
  INSERT INTO loans (id, member_id, title, status, due_date, renewal_days) VALUES
    (66540, 82615, 'The Salt Path', 'returned', '2025-02-11', 14),
    (66964, 82615, 'The Salt Path', 'active', '2025-06-09', 21),
    (67578, 82615, 'Piranesi', 'active', '2025-06-17', 28),
    (67998, 84050, 'Piranesi', 'active', '2025-06-12', 14),
    (68417, 84050, 'The Salt Path', 'active', '2025-06-20', 21),
    (68852, 84050, 'Piranesi', 'returned', '2025-03-04', 21),
    (69068, 85049, 'Children of Dune', 'active', '2025-06-23', 14),
    (69512, 85049, 'Dune', 'returned', '2025-01-28', 21),
    (69772, 85049, 'Dune', 'active', '2025-06-13', 28),
    (70316, 85761, 'Pachinko', 'returned', '2025-04-15', 21),
    (70736, 85761, 'Pachinko', 'active', '2025-06-24', 10),
    (70994, 85761, 'Wolf Hall', 'active', '2025-06-27', 28),
    (71624, 87140, 'Wolf Hall', 'active', '2025-06-18', 21),
    (71814, 87140, 'Bring Up the Bodies', 'active', '2025-06-25', 14),
    (72220, 87140, 'Wolf Hall', 'returned', '2024-11-19', 28);
  INSERT INTO holds (id, member_id, title, placed_on) VALUES
    (46645, 82615, 'Orbital', '2025-05-19'),
    (48285, 84050, 'Sea of Tranquility', '2025-05-22'),
    (49184, 85049, 'Hyperion', '2025-05-08'),
    (50652, 85761, 'The Overstory', '2025-05-27'),
    (51214, 87140, 'Hamnet', '2025-05-14');
  INSERT INTO payments (id, member_id, purpose, amount) VALUES
    (74428, 82615, 'Printing', 2.35),
    (74518, 84050, 'Replacement card', 3.5),
    (75925, 85049, 'Photocopies', 1.85),
    (78102, 85761, 'Book sale', 6.75),
    (78138, 87140, 'Printing', 4.15);
  INSERT INTO equipment_loans (id, member_id, item, return_by) VALUES
    (90701, 82615, 'Laptop', '2025-06-06'),
    (92218, 85049, 'Reading lamp', '2025-06-11'),
    (95838, 85761, 'Headphones', '2025-06-16');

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
        args: {email: m.okafor@example.org}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 84050}
        pick: {where: {title: Piranesi, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 67998, new_due_date: "2025-06-26"}
        computed:
          new_due_date: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
        reasoning: Add the loan's renewal period to its current due date.
      - tool: submit
        args: {answer: "2025-06-26"}
        computed:
          answer: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
  - type: recovery
    note: Mistypes email at first.
    score: 0.98
    steps:
      - {tool: find_member, args: {email: m.okafor@example.or}}
      - tool: find_member
        args: {email: m.okafor@example.org}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 84050}
        pick: {where: {title: Piranesi, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 67998, new_due_date: "2025-06-26"}
        reasoning: Add the loan's renewal period to its current due date.
      - {tool: submit, args: {answer: "2025-06-26"}}
  - type: instructive
    note: Takes the row of list_book_loans with title = 'The Salt Path' and status = 'active'.
    score: 0
    steps:
      - {tool: find_member, args: {email: m.okafor@example.org}}
      - tool: list_book_loans
        args: {member_id: 84050}
        pick: {where: {title: The Salt Path, status: active}}
      - {tool: renew_book_loan, args: {loan_id: 68417, new_due_date: "2025-07-11"}}
      - {tool: submit, args: {answer: "2025-07-11"}}

rubric:
  - id: renewed
    check: state
    weight: 0.45
    sql: |-
      SELECT due_date, status FROM loans WHERE id = 67998
    expect: [["2025-06-26", active]]
  - {id: right_answer, check: answer, weight: 0.45, expect: "2025-06-26"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: renew a library book
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
