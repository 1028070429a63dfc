# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: handle-vaccine-batch-recall-f12026
complexity: hard

provenance:
  scenario: >-
    a vaccine batch is recalled: quarantine the stock and book repeat doses for those affected
  model: model-written
  prompt_version: d9ab5d73

name: handle-vaccine-batch-recall
title: Quarantine a recalled vaccine batch and book repeat doses
domain: healthcare
tags: [recall, inventory, booking]

seed_sql: |-
  CREATE TABLE vaccines (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE clinics (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, town TEXT NOT NULL);
  CREATE TABLE batches (id INTEGER PRIMARY KEY, lot_number TEXT NOT NULL UNIQUE, vaccine_id INTEGER NOT NULL REFERENCES vaccines (id), price_per_vial REAL NOT NULL);
  CREATE TABLE recall_notices (id INTEGER PRIMARY KEY, batch_id INTEGER NOT NULL REFERENCES batches (id), issued_on TEXT NOT NULL, affected_from TEXT NOT NULL, min_gap_days INTEGER NOT NULL);
  CREATE TABLE stock (id INTEGER PRIMARY KEY, clinic_id INTEGER NOT NULL REFERENCES clinics (id), batch_id INTEGER NOT NULL REFERENCES batches (id), fridge TEXT NOT NULL, vials INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE patients (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE doses (id INTEGER PRIMARY KEY, patient_id INTEGER NOT NULL REFERENCES patients (id), clinic_id INTEGER NOT NULL REFERENCES clinics (id), batch_id INTEGER NOT NULL REFERENCES batches (id), dose_date TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE sessions (id INTEGER PRIMARY KEY, clinic_id INTEGER NOT NULL REFERENCES clinics (id), vaccine_id INTEGER NOT NULL REFERENCES vaccines (id), day TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE appointments (patient_id INTEGER NOT NULL REFERENCES patients (id), session_id INTEGER NOT NULL REFERENCES sessions (id));
  CREATE TABLE refusals (patient_id INTEGER NOT NULL REFERENCES patients (id), session_id INTEGER NOT NULL REFERENCES sessions (id));
  CREATE TABLE supply_lots (lot_number TEXT NOT NULL, item TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, email TEXT NOT NULL);
  CREATE TABLE lab_tests (batch_id INTEGER NOT NULL REFERENCES batches (id), test TEXT NOT NULL, laboratory TEXT NOT NULL);
  CREATE TABLE deliveries (clinic_id INTEGER NOT NULL REFERENCES clinics (id), batch_id INTEGER NOT NULL REFERENCES batches (id), delivered_on TEXT NOT NULL, carrier TEXT NOT NULL);
  CREATE TABLE staff (name TEXT NOT NULL, role TEXT NOT NULL);
  CREATE TABLE equipment (item TEXT NOT NULL, service_due TEXT NOT NULL);
  CREATE TABLE courses (title TEXT NOT NULL, held_on TEXT NOT NULL);
  INSERT INTO vaccines VALUES (101, 'Hepatitis B'), (102, 'MMR');
  INSERT INTO clinics VALUES (201, 'Alder Road Clinic', 'Marlow'), (202, 'Harbour Clinic', 'Whitby'), (203, 'Alder Road Annex', 'Marlow');
  INSERT INTO batches VALUES (301, 'HB-7K42', 101, 18.35), (302, 'HB-7K24', 101, 17.9), (303, 'MR-5D83', 102, 26.45), (304, 'HB-9P16', 101, 19.65);
  INSERT INTO recall_notices VALUES (401, 301, '2025-06-02', '2025-05-19', 21), (402, 301, '2025-06-05', '2025-05-12', 28), (403, 303, '2025-06-06', '2025-05-15', 30), (404, 303, '2025-06-03', '2025-05-07', 35), (405, 304, '2025-06-01', '2025-05-10', 14), (406, 304, '2025-06-04', '2025-05-20', 23);
  INSERT INTO stock VALUES (501, 201, 301, 'Pharmacy', 17, 'available'), (502, 201, 301, 'Treatment room', 9, 'available'), (503, 201, 301, 'Back store', 4, 'discarded'), (504, 202, 301, 'Pharmacy', 6, 'returned'), (505, 202, 301, 'Nurses station', 31, 'available'), (506, 202, 301, 'Treatment room', 8, 'available'), (507, 201, 303, 'Pharmacy', 13, 'available'), (508, 201, 303, 'Treatment room', 5, 'discarded'), (509, 201, 303, 'Back store', 19, 'available'), (510, 202, 303, 'Pharmacy', 22, 'available'), (511, 202, 303, 'Nurses station', 3, 'returned'), (512, 202, 303, 'Treatment room', 15, 'available'), (513, 201, 304, 'Back store', 11, 'discarded'), (514, 201, 304, 'Pharmacy', 27, 'available'), (515, 201, 304, 'Treatment room', 16, 'available'), (516, 201, 302, 'Pharmacy', 44, 'available'), (517, 203, 301, 'Annex store', 18, 'available');
  INSERT INTO patients VALUES (601, 'Amara Okoye'), (602, 'Tomas Lindqvist'), (603, 'Priya Nair'), (604, 'Owen Pritchard'), (605, 'Mei Tanaka'), (606, 'Jonas Weber'), (607, 'Fatima Rahman'), (608, 'Luca Moretti'), (609, 'Grace Mensah'), (610, 'Priya Nair'), (611, 'Callum Reid'), (612, 'Sofia Duarte'), (613, 'Idris Bello'), (614, 'Hannah Kowal'), (615, 'Mateo Vargas'), (616, 'Elin Berg'), (617, 'Yusuf Demir'), (618, 'Clara Dubois'), (619, 'Ravi Menon'), (620, 'Niamh Doyle'), (621, 'Anton Petrov'), (622, 'Leila Farouk'), (623, 'Sam Whitlock'), (624, 'Ines Carvalho');
  INSERT INTO doses VALUES (701, 601, 201, 301, '2025-05-08', 'given'), (702, 602, 201, 301, '2025-05-12', 'given'), (703, 603, 201, 301, '2025-05-20', 'given'), (704, 604, 201, 301, '2025-05-22', 'missed'), (705, 605, 201, 301, '2025-05-29', 'given'), (706, 606, 202, 301, '2025-05-09', 'given'), (707, 607, 202, 301, '2025-05-14', 'given'), (708, 608, 202, 301, '2025-05-23', 'given'), (709, 609, 202, 301, '2025-05-26', 'refused'), (710, 610, 201, 303, '2025-05-09', 'given'), (711, 611, 201, 303, '2025-05-16', 'given'), (712, 612, 201, 303, '2025-05-21', 'missed'), (713, 613, 201, 303, '2025-05-27', 'given'), (714, 614, 202, 303, '2025-05-13', 'given'), (715, 615, 202, 303, '2025-05-15', 'given'), (716, 616, 202, 303, '2025-05-19', 'refused'), (717, 617, 202, 303, '2025-05-21', 'given'), (718, 618, 202, 303, '2025-05-28', 'given'), (719, 619, 201, 304, '2025-05-16', 'given'), (720, 620, 201, 304, '2025-05-24', 'given'), (721, 621, 201, 304, '2025-05-27', 'missed'), (722, 622, 201, 304, '2025-05-30', 'given'), (723, 623, 201, 302, '2025-05-21', 'given'), (724, 624, 203, 301, '2025-05-06', 'given');
  INSERT INTO sessions VALUES (801, 201, 101, '2025-06-03', 'closed'), (802, 201, 101, '2025-06-10', 'open'), (803, 201, 101, '2025-06-17', 'full'), (804, 201, 101, '2025-06-26', 'open'), (805, 201, 101, '2025-06-19', 'open'), (806, 201, 101, '2025-07-03', 'open'), (807, 202, 101, '2025-06-11', 'cancelled'), (808, 202, 101, '2025-06-13', 'open'), (809, 202, 101, '2025-06-20', 'full'), (810, 202, 101, '2025-07-01', 'open'), (811, 202, 101, '2025-06-24', 'open'), (812, 201, 102, '2025-06-12', 'open'), (813, 201, 102, '2025-06-16', 'full'), (814, 201, 102, '2025-06-18', 'open'), (815, 201, 102, '2025-06-30', 'open'), (816, 201, 102, '2025-07-07', 'open'), (817, 202, 102, '2025-06-14', 'open'), (818, 202, 102, '2025-06-21', 'open'), (819, 202, 102, '2025-06-27', 'cancelled'), (820, 202, 102, '2025-07-02', 'open'), (821, 202, 102, '2025-07-09', 'open'), (822, 203, 101, '2025-06-18', 'open');
  INSERT INTO supply_lots VALUES ('SY-3B58', 'Safety syringes', '2027-02-28'), ('SW-8C71', 'Alcohol swabs', '2026-11-30');
  INSERT INTO suppliers VALUES ('Northway Medical', 'orders@northway.example.com'), ('Calder Pharma', 'service@calder.example.org');
  INSERT INTO lab_tests VALUES (301, 'Sterility', 'Fenwick Labs'), (302, 'Sterility', 'Fenwick Labs'), (303, 'Potency', 'Orwell Analytical'), (304, 'Endotoxin', 'Orwell Analytical');
  INSERT INTO deliveries VALUES (201, 301, '2025-04-14', 'PolarLine'), (202, 301, '2025-04-15', 'PolarLine'), (201, 303, '2025-04-22', 'MedFreight'), (202, 303, '2025-04-23', 'MedFreight'), (201, 304, '2025-04-28', 'PolarLine');
  INSERT INTO staff VALUES ('Bea Thornton', 'Nurse'), ('Karim Saleh', 'Pharmacist'), ('Dora Winter', 'Receptionist');
  INSERT INTO equipment VALUES ('Autoclave', '2025-09-08'), ('Defibrillator', '2025-10-20');
  INSERT INTO courses VALUES ('Basic life support', '2025-08-12'), ('Safeguarding', '2025-09-16');

tools:
  - name: find_batch
    description: Find a vaccine batch by lot number, with its price per vial.
    params:
      - {name: lot_number, type: string}
    sql: |-
      SELECT id AS batch_id, vaccine_id, price_per_vial FROM batches WHERE lot_number = :lot_number
  - name: list_recall_notices
    description: List a batch's recall notices, with the first affected date and minimum gap.
    params:
      - {name: batch_id, type: integer}
    sql: |-
      SELECT issued_on, affected_from, min_gap_days FROM recall_notices WHERE batch_id = :batch_id ORDER BY id
  - name: find_clinic
    description: Find a clinic by its exact name.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT id AS clinic_id, town FROM clinics WHERE name = :name
  - name: list_stock
    description: List a clinic's stock entries for a batch, with vials and status.
    params:
      - {name: clinic_id, type: integer}
      - {name: batch_id, type: integer}
    sql: |-
      SELECT id AS stock_id, fridge, vials, status FROM stock WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY id
  - name: quarantine_stock
    description: Put all the vials of a stock entry in quarantine.
    params:
      - {name: stock_id, type: integer}
    sql: |-
      UPDATE stock SET status = 'quarantined' WHERE id = :stock_id
  - name: list_doses
    description: List a clinic's dose records for a batch, with date and status.
    params:
      - {name: clinic_id, type: integer}
      - {name: batch_id, type: integer}
    sql: |-
      SELECT patient_id, dose_date, status FROM doses WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY id
  - name: list_sessions
    description: List a clinic's sessions for a vaccine, with day and status.
    params:
      - {name: clinic_id, type: integer}
      - {name: vaccine_id, type: integer}
    sql: |-
      SELECT id AS session_id, day, status FROM sessions WHERE clinic_id = :clinic_id AND vaccine_id = :vaccine_id ORDER BY id
  - name: book_dose
    description: Book a patient for a dose at a vaccination session.
    params:
      - {name: patient_id, type: integer}
      - {name: session_id, type: integer}
    sql: |-
      INSERT INTO appointments (patient_id, session_id) VALUES (:patient_id, :session_id)

distractors:
  - name: find_supply_lot
    description: Find syringes or swabs by lot number, with their expiry date.
    params:
      - {name: lot_number, type: string}
    sql: |-
      SELECT item, expires_on FROM supply_lots WHERE lot_number = :lot_number
  - name: list_lab_tests
    description: List a batch's release tests, with the laboratory that ran each one.
    params:
      - {name: batch_id, type: integer}
    sql: |-
      SELECT test, laboratory FROM lab_tests WHERE batch_id = :batch_id ORDER BY test
  - name: find_supplier
    description: Find a supplier by its exact name.
    params:
      - {name: name, type: string}
    sql: |-
      SELECT name, email FROM suppliers WHERE name = :name
  - name: list_deliveries
    description: List a clinic's deliveries of a batch, with date and carrier.
    params:
      - {name: clinic_id, type: integer}
      - {name: batch_id, type: integer}
    sql: |-
      SELECT delivered_on, carrier FROM deliveries WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY delivered_on
  - name: discard_stock
    description: Write off all the vials of a stock entry as waste.
    params:
      - {name: stock_id, type: integer}
    sql: |-
      UPDATE stock SET status = 'discarded' WHERE id = :stock_id
  - name: cancel_sessions
    description: Cancel all of a clinic's open sessions for a vaccine.
    params:
      - {name: clinic_id, type: integer}
      - {name: vaccine_id, type: integer}
    sql: |-
      UPDATE sessions SET status = 'cancelled' WHERE clinic_id = :clinic_id AND vaccine_id = :vaccine_id AND status = 'open'
  - name: record_refusal
    description: Record that a patient declined a dose at a session.
    params:
      - {name: patient_id, type: integer}
      - {name: session_id, type: integer}
    sql: |-
      INSERT INTO refusals (patient_id, session_id) VALUES (:patient_id, :session_id)
  - name: list_staff
    description: List the members of staff, with the role of each.
    sql: |-
      SELECT name, role FROM staff ORDER BY name
  - name: list_equipment
    description: List the medical equipment, with its next service date.
    sql: |-
      SELECT item, service_due FROM equipment ORDER BY item
  - name: list_courses
    description: List the staff training courses, with the date of each.
    sql: |-
      SELECT title, held_on FROM courses ORDER BY held_on

cases_sql: |-
  SELECT b.lot_number, c.name AS clinic, b.id AS batch_id, c.id AS clinic_id, b.vaccine_id, n.affected_from, n.min_gap_days, ROUND(b.price_per_vial * (SELECT SUM(s.vials) FROM stock s WHERE s.batch_id = b.id AND s.clinic_id = c.id AND s.status = 'available'), 2) AS credit FROM batches b JOIN recall_notices n ON n.batch_id = b.id AND n.issued_on = (SELECT MAX(r.issued_on) FROM recall_notices r WHERE r.batch_id = b.id) CROSS JOIN clinics c WHERE EXISTS (SELECT 1 FROM doses d WHERE d.batch_id = b.id AND d.clinic_id = c.id AND d.status = 'given' AND d.dose_date >= n.affected_from) ORDER BY b.id, c.id

request: |-
  Vaccine lot {lot_number} has been recalled. Can you deal with it for {clinic}? The other sites are doing their own.

  Please quarantine all of the clinic's stock of that lot that is still marked available, and book one repeat dose for each affected patient. Go by the most recently issued recall notice: a patient is affected if they were actually given a dose from that lot at this clinic on or after the notice's first affected date. Book each of them into the clinic's earliest open session for the same vaccine that is at least the notice's minimum gap in days after their own dose (exactly that many days is fine). Any open session has room for all of them.

  Then tell me what the vials you quarantined are worth in total at the lot's price per vial, so I can claim it back. Just the amount, to two decimals.

steps:
  - tool: find_batch
    args:
      - {name: lot_number, source: slot, value: lot_number}
    reasoning: Get the batch, its vaccine and its price.
  - tool: list_recall_notices
    args:
      - {name: batch_id, source: cell, value: step1.batch_id}
    pick: {max: issued_on}
    reasoning: >-
      The latest notice sets the first affected date and the gap; the older one differs on both.
  - tool: find_clinic
    args:
      - {name: name, source: slot, value: clinic}
    reasoning: Identify the site.
  - tool: list_stock
    args:
      - {name: clinic_id, source: cell, value: step3.clinic_id}
      - {name: batch_id, source: cell, value: step1.batch_id}
    reasoning: See what the clinic holds of the lot.
  - tool: quarantine_stock
    for_each: SELECT stock_id FROM step4 WHERE status = 'available'
    args:
      - {name: stock_id, source: item, value: stock_id}
    reasoning: Quarantine the available entries, not the discarded or returned ones.
  - tool: list_doses
    args:
      - {name: clinic_id, source: cell, value: step3.clinic_id}
      - {name: batch_id, source: cell, value: step1.batch_id}
    reasoning: See who had a dose from the lot, and when.
  - tool: list_sessions
    args:
      - {name: clinic_id, source: cell, value: step3.clinic_id}
      - {name: vaccine_id, source: cell, value: step1.vaccine_id}
    reasoning: Get the clinic's sessions for the same vaccine.
  - tool: book_dose
    for_each: >-
      SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step6 d, step2 n, step7 s
      WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day =
      (SELECT MIN(x.day) FROM step7 x WHERE x.status = 'open' AND julianday(x.day) -
      julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date
    args:
      - {name: patient_id, source: item, value: patient_id}
      - {name: session_id, source: item, value: session_id}
    reasoning: >-
      Skip early, missed and refused doses, and give each patient the first open session that
      respects their own gap.

goals:
  - id: quarantined
    sql: |-
      SELECT id FROM stock WHERE status = 'quarantined' ORDER BY id
    expect_sql: |-
      SELECT id FROM stock WHERE clinic_id = :clinic_id AND batch_id = :batch_id AND status = 'available' ORDER BY id
  - id: repeats_booked
    sql: |-
      SELECT patient_id, session_id FROM appointments ORDER BY patient_id, session_id
    expect_sql: |-
      SELECT d.patient_id, s.id FROM doses d JOIN sessions s ON s.clinic_id = d.clinic_id AND s.vaccine_id = :vaccine_id AND s.status = 'open' WHERE d.clinic_id = :clinic_id AND d.batch_id = :batch_id AND d.status = 'given' AND d.dose_date >= :affected_from AND s.day = (SELECT MIN(x.day) FROM sessions x WHERE x.clinic_id = :clinic_id AND x.vaccine_id = :vaccine_id AND x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= :min_gap_days) ORDER BY d.patient_id, s.id

answer:
  source: query
  value: >-
    SELECT ROUND(SUM(s.vials * b.price_per_vial), 2) FROM step4 s, step1 b WHERE s.status =
    'available'
  expect_sql: |-
    SELECT :credit

vary:
  people: [patients.name, staff.name]
  firms: [suppliers.name]
  amounts: [batches.price_per_vial]
  dates: weeks
  shuffle:
    - vaccines
    - clinics
    - batches
    - recall_notices
    - stock
    - patients
    - doses
    - sessions
    - supply_lots
    - suppliers
    - lab_tests
    - deliveries
    - staff
    - equipment
    - courses
