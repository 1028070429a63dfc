# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: renew-library-book-bab2c0
complexity: easy
provenance: {scenario: renew a library book, model: model-written, prompt_version: fabd0571}
name: renew-library-book
title: Renew a member's library book
domain: library
tags: [loans, renewal]

seed_sql: |-
  CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, suspended INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE loans (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), title TEXT NOT NULL, status TEXT NOT NULL, due_date TEXT NOT NULL, renewal_days INTEGER NOT NULL);
  CREATE TABLE holds (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), title TEXT NOT NULL, placed_on TEXT NOT NULL);
  CREATE TABLE payments (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), purpose TEXT NOT NULL, amount REAL NOT NULL);
  CREATE TABLE equipment_loans (id INTEGER PRIMARY KEY, member_id INTEGER NOT NULL REFERENCES members (id), item TEXT NOT NULL, return_by TEXT NOT NULL);
  CREATE TABLE subscribers (id INTEGER PRIMARY KEY, email TEXT NOT NULL, newsletter TEXT NOT NULL);
  CREATE TABLE branches (id INTEGER PRIMARY KEY, name TEXT NOT NULL, hours TEXT NOT NULL);
  CREATE TABLE events (id INTEGER PRIMARY KEY, name TEXT NOT NULL, day TEXT NOT NULL);
  CREATE TABLE rooms (id INTEGER PRIMARY KEY, name TEXT NOT NULL, seats INTEGER NOT NULL);
  INSERT INTO members (id, name, email) VALUES (101, 'Maya Okafor', 'maya.okafor@example.com'), (102, 'Maya Okafor', 'm.okafor@example.org'), (103, 'Tomas Lindqvist', 'tomas.lindqvist@example.com'), (104, 'Priya Raman', 'priya.raman@example.net'), (105, 'Owen Gallagher', 'owen.gallagher@example.org');
  INSERT INTO loans VALUES (201, 101, 'The Salt Path', 'returned', '2025-02-11', 14), (202, 101, 'The Salt Path', 'active', '2025-06-09', 21), (203, 101, 'Piranesi', 'active', '2025-06-17', 28), (204, 102, 'Piranesi', 'active', '2025-06-12', 14), (205, 102, 'The Salt Path', 'active', '2025-06-20', 21), (206, 102, 'Piranesi', 'returned', '2025-03-04', 21), (207, 103, 'Children of Dune', 'active', '2025-06-23', 14), (208, 103, 'Dune', 'returned', '2025-01-28', 21), (209, 103, 'Dune', 'active', '2025-06-13', 28), (210, 104, 'Pachinko', 'returned', '2025-04-15', 21), (211, 104, 'Pachinko', 'active', '2025-06-24', 10), (212, 104, 'Wolf Hall', 'active', '2025-06-27', 28), (213, 105, 'Wolf Hall', 'active', '2025-06-18', 21), (214, 105, 'Bring Up the Bodies', 'active', '2025-06-25', 14), (215, 105, 'Wolf Hall', 'returned', '2024-11-19', 28);
  INSERT INTO holds VALUES (301, 101, 'Orbital', '2025-05-19'), (302, 102, 'Sea of Tranquility', '2025-05-22'), (303, 103, 'Hyperion', '2025-05-08'), (304, 104, 'The Overstory', '2025-05-27'), (305, 105, 'Hamnet', '2025-05-14');
  INSERT INTO payments VALUES (401, 101, 'Printing', 2.35), (402, 102, 'Replacement card', 3.5), (403, 103, 'Photocopies', 1.85), (404, 104, 'Book sale', 6.75), (405, 105, 'Printing', 4.15);
  INSERT INTO equipment_loans VALUES (501, 101, 'Laptop', '2025-06-06'), (502, 103, 'Reading lamp', '2025-06-11'), (503, 104, 'Headphones', '2025-06-16');
  INSERT INTO subscribers VALUES (601, 'maya.okafor@example.com', 'New arrivals'), (602, 'priya.raman@example.net', 'Family events'), (603, 'owen.gallagher@example.org', 'Local history');
  INSERT INTO branches VALUES (701, 'Central', 'Mon-Sat 09:00-19:00'), (702, 'Riverside', 'Tue-Sat 10:00-17:00');
  INSERT INTO events VALUES (801, 'Poetry evening', '2025-06-19'), (802, 'Summer story time', '2025-07-05');
  INSERT INTO rooms VALUES (901, 'Oak Room', 6), (902, 'Garden Room', 16);

tools:
  - name: find_member
    description: Find a library member by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT id AS member_id, name FROM members WHERE email = :email
  - name: list_book_loans
    description: List a member's book loans, with due dates and renewal periods.
    params:
      - {name: member_id, type: integer}
    sql: |-
      SELECT id AS loan_id, title, status, due_date, renewal_days FROM loans WHERE member_id = :member_id ORDER BY id
  - name: renew_book_loan
    description: Renew a book loan until the given due date.
    params:
      - {name: loan_id, type: integer}
      - {name: new_due_date, type: string, description: YYYY-MM-DD}
    sql: |-
      UPDATE loans SET due_date = :new_due_date WHERE id = :loan_id AND status = 'active'

distractors:
  - name: find_subscriber
    description: Find a newsletter subscriber by email address.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT newsletter FROM subscribers WHERE email = :email ORDER BY newsletter
  - name: list_book_holds
    description: List a member's book holds, with the dates they were placed.
    params:
      - {name: member_id, type: integer}
    sql: |-
      SELECT title, placed_on FROM holds WHERE member_id = :member_id ORDER BY id
  - name: list_equipment_loans
    description: List a member's equipment loans, with their return dates.
    params:
      - {name: member_id, type: integer}
    sql: |-
      SELECT item, return_by FROM equipment_loans WHERE member_id = :member_id ORDER BY id
  - name: list_payments
    description: List a member's payments, with their purposes and amounts.
    params:
      - {name: member_id, type: integer}
    sql: |-
      SELECT purpose, amount FROM payments WHERE member_id = :member_id ORDER BY id
  - name: suspend_member
    description: Suspend a member's right to borrow books.
    params:
      - {name: member_id, type: integer}
    sql: |-
      UPDATE members SET suspended = 1 WHERE id = :member_id
  - name: cancel_book_holds
    description: Cancel all the book holds that a member has placed.
    params:
      - {name: member_id, type: integer}
    sql: |-
      DELETE FROM holds WHERE member_id = :member_id
  - name: recall_book_loan
    description: Recall a book loan for return by the given date.
    params:
      - {name: loan_id, type: integer}
      - {name: new_due_date, type: string, description: YYYY-MM-DD}
    sql: |-
      UPDATE loans SET status = 'recalled', due_date = :new_due_date WHERE id = :loan_id AND status = 'active'
  - name: list_branches
    description: List the library's branches and their opening hours.
    sql: |-
      SELECT name, hours FROM branches ORDER BY name
  - name: list_events
    description: List the library's public events and their dates.
    sql: |-
      SELECT name, day FROM events ORDER BY day
  - name: list_study_rooms
    description: List the study rooms and how many people they seat.
    sql: |-
      SELECT name, seats FROM rooms ORDER BY name

cases_sql: |-
  SELECT m.email, l.title, l.id AS loan_id, date(julianday(l.due_date) + l.renewal_days) AS new_due_date FROM loans l JOIN members m ON m.id = l.member_id WHERE l.status = 'active' AND l.due_date = (SELECT MIN(x.due_date) FROM loans x WHERE x.member_id = l.member_id AND x.status = 'active') ORDER BY l.id

request: >-
  {email} needs more time with "{title}". Could you renew their active loan of that book once? Add
  that loan's renewal period, in calendar days, to its current due date. Then tell me the new due
  date, just the date as YYYY-MM-DD.

steps:
  - tool: find_member
    args:
      - {name: email, source: slot, value: email}
    reasoning: Find the member by the address.
  - tool: list_book_loans
    args:
      - {name: member_id, source: cell, value: step1.member_id}
    pick:
      where:
        - {name: title, source: slot, value: title}
        - {name: status, source: literal, value: active}
    reasoning: They have borrowed this book before, so take the active loan.
  - tool: renew_book_loan
    args:
      - {name: loan_id, source: cell, value: step2.loan_id}
      - name: new_due_date
        source: query
        value: SELECT date(julianday(due_date) + renewal_days) FROM step2
    reasoning: Add the loan's renewal period to its current due date.

goals:
  - id: renewed
    sql: |-
      SELECT due_date, status FROM loans WHERE id = :loan_id
    expect_sql: |-
      SELECT :new_due_date, 'active'

answer:
  source: query
  value: SELECT date(julianday(due_date) + renewal_days) FROM step2
  expect_sql: |-
    SELECT :new_due_date

vary:
  people: [members.name]
  amounts: [payments.amount]
  dates: weeks
  shuffle: [members, loans, holds, payments, equipment_loans, subscribers, branches, events, rooms]
