# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: renew-library-book-bab2c0-s0-c1
family: renew-library-book-bab2c0
title: Renew a member's library book
kind: workflow
domain: library
complexity: easy
tags: [loans, renewal]

prompt: >-
  lorenzo.olsen@example.com needs more time with "The Salt Path". Could you renew their active loan
  of that book once? Add that loan's renewal period, in calendar days, to its current due date. Then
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
    (13857, 'Lorenzo Olsen', 'l.olsen@example.org', 0),
    (15115, 'Lorenzo Olsen', 'lorenzo.olsen@example.com', 0),
    (17042, 'Florin Nakamura', 'florin.nakamura@example.com', 0),
    (18247, 'Fabian Laurent', 'fabian.laurent@example.org', 0),
    (18937, 'Yara Obuya', 'yara.obuya@example.net', 0);
  INSERT INTO subscribers (id, email, newsletter) VALUES
    (71258, 'yara.obuya@example.net', 'Family events'),
    (75040, 'lorenzo.olsen@example.com', 'New arrivals'),
    (75841, 'fabian.laurent@example.org', 'Local history');
  INSERT INTO branches (id, name, hours) VALUES
    (30620, 'Riverside', 'Tue-Sat 10:00-17:00'),
    (34281, 'Central', 'Mon-Sat 09:00-19:00');
  INSERT INTO events (id, name, day) VALUES
    (49304, 'Poetry evening', '2026-08-06'),
    (55084, 'Summer story time', '2026-08-22');
  INSERT INTO rooms (id, name, seats) VALUES
    (90759, 'Oak Room', 6),
    (93483, 'Garden Room', 16);
  INSERT INTO loans (id, member_id, title, status, due_date, renewal_days) VALUES
    (42546, 15115, 'Piranesi', 'active', '2026-08-04', 28),
    (42938, 17042, 'Children of Dune', 'active', '2026-08-10', 14),
    (43503, 18937, 'Pachinko', 'active', '2026-08-11', 10),
    (43667, 13857, 'Piranesi', 'returned', '2026-04-21', 21),
    (44326, 18937, 'Wolf Hall', 'active', '2026-08-14', 28),
    (44710, 17042, 'Dune', 'active', '2026-07-31', 28),
    (44814, 18247, 'Wolf Hall', 'returned', '2026-01-06', 28),
    (45170, 17042, 'Dune', 'returned', '2026-03-17', 21),
    (45607, 13857, 'Piranesi', 'active', '2026-07-30', 14),
    (46031, 18247, 'Wolf Hall', 'active', '2026-08-05', 21),
    (46481, 15115, 'The Salt Path', 'active', '2026-07-27', 21),
    (47080, 18247, 'Bring Up the Bodies', 'active', '2026-08-12', 14),
    (47395, 13857, 'The Salt Path', 'active', '2026-08-07', 21),
    (47629, 18937, 'Pachinko', 'returned', '2026-06-02', 21),
    (48353, 15115, 'The Salt Path', 'returned', '2026-03-31', 14);
  INSERT INTO holds (id, member_id, title, placed_on) VALUES
    (22589, 13857, 'Sea of Tranquility', '2026-07-09'),
    (23448, 18247, 'Hamnet', '2026-07-01'),
    (24656, 17042, 'Hyperion', '2026-06-25'),
    (26654, 15115, 'Orbital', '2026-07-06'),
    (27781, 18937, 'The Overstory', '2026-07-14');
  INSERT INTO payments (id, member_id, purpose, amount) VALUES
    (81896, 17042, 'Photocopies', 2.52),
    (83351, 13857, 'Replacement card', 4.76),
    (84561, 18937, 'Book sale', 9.18),
    (84772, 15115, 'Printing', 3.2),
    (86039, 18247, 'Printing', 5.65);
  INSERT INTO equipment_loans (id, member_id, item, return_by) VALUES
    (61690, 18937, 'Headphones', '2026-08-03'),
    (63184, 17042, 'Reading lamp', '2026-07-29'),
    (65684, 15115, 'Laptop', '2026-07-24');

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
        args: {email: lorenzo.olsen@example.com}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 15115}
        pick: {where: {title: The Salt Path, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 46481, new_due_date: "2026-08-17"}
        computed:
          new_due_date: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
        reasoning: Add the loan's renewal period to its current due date.
      - tool: submit
        args: {answer: "2026-08-17"}
        computed:
          answer: |-
            SELECT date(julianday(due_date) + renewal_days) FROM step2
  - type: recovery
    note: Mistypes email at first.
    score: 0.98
    steps:
      - {tool: find_member, args: {email: lorenzo.olsen@example.co}}
      - tool: find_member
        args: {email: lorenzo.olsen@example.com}
        reasoning: Find the member by the address.
      - tool: list_book_loans
        args: {member_id: 15115}
        pick: {where: {title: The Salt Path, status: active}}
        reasoning: They have borrowed this book before, so take the active loan.
      - tool: renew_book_loan
        args: {loan_id: 46481, new_due_date: "2026-08-17"}
        reasoning: Add the loan's renewal period to its current due date.
      - {tool: submit, args: {answer: "2026-08-17"}}
  - type: instructive
    note: Takes the row of list_book_loans with title = 'Piranesi' and status = 'active'.
    score: 0
    steps:
      - {tool: find_member, args: {email: lorenzo.olsen@example.com}}
      - tool: list_book_loans
        args: {member_id: 15115}
        pick: {where: {title: Piranesi, status: active}}
      - {tool: renew_book_loan, args: {loan_id: 42546, new_due_date: "2026-09-01"}}
      - {tool: submit, args: {answer: "2026-09-01"}}

rubric:
  - id: renewed
    check: state
    weight: 0.45
    sql: |-
      SELECT due_date, status FROM loans WHERE id = 46481
    expect: [["2026-08-17", active]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "2026-08-17"
    after_writes: true
    rests_on: [21]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: renew a library book
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
