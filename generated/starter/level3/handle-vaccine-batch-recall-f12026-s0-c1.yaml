# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: handle-vaccine-batch-recall-f12026-s0-c1
family: handle-vaccine-batch-recall-f12026
title: Quarantine a recalled vaccine batch and book repeat doses
kind: workflow
domain: healthcare
complexity: hard
tags: [recall, inventory, booking]

prompt: |-
  Vaccine lot HB-7K42 has been recalled. Can you deal with it for Alder Road Clinic? The other sites are doing their own.

  Please quarantine all of the clinic's stock of that lot that is still marked available, and book one repeat dose for each affected patient. Go by the most recently issued recall notice: a patient is affected if they were actually given a dose from that lot at this clinic on or after the notice's first affected date. Book each of them into the clinic's earliest open session for the same vaccine that is at least the notice's minimum gap in days after their own dose (exactly that many days is fine). Any open session has room for all of them.

  Then tell me what the vials you quarantined are worth in total at the lot's price per vial, so I can claim it back. Just the amount, to two decimals.

seed_sql: |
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
  INSERT INTO vaccines (id, name) VALUES
    (66703, 'Hepatitis B'),
    (68563, 'MMR');
  INSERT INTO clinics (id, name, town) VALUES
    (13052, 'Alder Road Clinic', 'Marlow'),
    (13491, 'Harbour Clinic', 'Whitby'),
    (15639, 'Alder Road Annex', 'Marlow');
  INSERT INTO patients (id, name) VALUES
    (43461, 'Amara Okoye'),
    (43725, 'Tomas Lindqvist'),
    (43869, 'Priya Nair'),
    (44200, 'Owen Pritchard'),
    (44357, 'Mei Tanaka'),
    (44700, 'Jonas Weber'),
    (44992, 'Fatima Rahman'),
    (45110, 'Luca Moretti'),
    (45454, 'Grace Mensah'),
    (45622, 'Priya Nair'),
    (45884, 'Callum Reid'),
    (46145, 'Sofia Duarte'),
    (46311, 'Idris Bello'),
    (46747, 'Hannah Kowal'),
    (46969, 'Mateo Vargas'),
    (47187, 'Elin Berg'),
    (47455, 'Yusuf Demir'),
    (47618, 'Clara Dubois'),
    (47882, 'Ravi Menon'),
    (48263, 'Niamh Doyle'),
    (48500, 'Anton Petrov'),
    (48789, 'Leila Farouk'),
    (49050, 'Sam Whitlock'),
    (49284, 'Ines Carvalho');
  INSERT INTO supply_lots (lot_number, item, expires_on) VALUES
    ('SY-3B58', 'Safety syringes', '2027-02-28'),
    ('SW-8C71', 'Alcohol swabs', '2026-11-30');
  INSERT INTO suppliers (name, email) VALUES
    ('Northway Medical', 'orders@northway.example.com'),
    ('Calder Pharma', 'service@calder.example.org');
  INSERT INTO staff (name, role) VALUES
    ('Bea Thornton', 'Nurse'),
    ('Karim Saleh', 'Pharmacist'),
    ('Dora Winter', 'Receptionist');
  INSERT INTO equipment (item, service_due) VALUES
    ('Autoclave', '2025-09-08'),
    ('Defibrillator', '2025-10-20');
  INSERT INTO courses (title, held_on) VALUES
    ('Basic life support', '2025-08-12'),
    ('Safeguarding', '2025-09-16');
  INSERT INTO batches (id, lot_number, vaccine_id, price_per_vial) VALUES
    (34814, 'HB-7K42', 66703, 18.35),
    (37076, 'HB-7K24', 66703, 17.9),
    (38716, 'MR-5D83', 68563, 26.45),
    (39568, 'HB-9P16', 66703, 19.65);
  INSERT INTO sessions (id, clinic_id, vaccine_id, day, status) VALUES
    (27933, 13052, 66703, '2025-06-03', 'closed'),
    (28302, 13052, 66703, '2025-06-10', 'open'),
    (28384, 13052, 66703, '2025-06-17', 'full'),
    (28722, 13052, 66703, '2025-06-26', 'open'),
    (28881, 13052, 66703, '2025-06-19', 'open'),
    (29288, 13052, 66703, '2025-07-03', 'open'),
    (29554, 13491, 66703, '2025-06-11', 'cancelled'),
    (29829, 13491, 66703, '2025-06-13', 'open'),
    (29980, 13491, 66703, '2025-06-20', 'full'),
    (30363, 13491, 66703, '2025-07-01', 'open'),
    (30586, 13491, 66703, '2025-06-24', 'open'),
    (30980, 13052, 68563, '2025-06-12', 'open'),
    (31091, 13052, 68563, '2025-06-16', 'full'),
    (31391, 13052, 68563, '2025-06-18', 'open'),
    (31793, 13052, 68563, '2025-06-30', 'open'),
    (32005, 13052, 68563, '2025-07-07', 'open'),
    (32385, 13491, 68563, '2025-06-14', 'open'),
    (32665, 13491, 68563, '2025-06-21', 'open'),
    (32728, 13491, 68563, '2025-06-27', 'cancelled'),
    (33050, 13491, 68563, '2025-07-02', 'open'),
    (33222, 13491, 68563, '2025-07-09', 'open'),
    (33586, 15639, 66703, '2025-06-18', 'open');
  INSERT INTO recall_notices (id, batch_id, issued_on, affected_from, min_gap_days) VALUES
    (49959, 34814, '2025-06-02', '2025-05-19', 21),
    (51212, 34814, '2025-06-05', '2025-05-12', 28),
    (52743, 38716, '2025-06-06', '2025-05-15', 30),
    (53277, 38716, '2025-06-03', '2025-05-07', 35),
    (54078, 39568, '2025-06-01', '2025-05-10', 14),
    (55167, 39568, '2025-06-04', '2025-05-20', 23);
  INSERT INTO stock (id, clinic_id, batch_id, fridge, vials, status) VALUES
    (57919, 13052, 34814, 'Pharmacy', 17, 'available'),
    (58472, 13052, 34814, 'Treatment room', 9, 'available'),
    (58645, 13052, 34814, 'Back store', 4, 'discarded'),
    (58922, 13491, 34814, 'Pharmacy', 6, 'returned'),
    (59516, 13491, 34814, 'Nurses station', 31, 'available'),
    (59685, 13491, 34814, 'Treatment room', 8, 'available'),
    (60226, 13052, 38716, 'Pharmacy', 13, 'available'),
    (60500, 13052, 38716, 'Treatment room', 5, 'discarded'),
    (60764, 13052, 38716, 'Back store', 19, 'available'),
    (61295, 13491, 38716, 'Pharmacy', 22, 'available'),
    (61669, 13491, 38716, 'Nurses station', 3, 'returned'),
    (62007, 13491, 38716, 'Treatment room', 15, 'available'),
    (62296, 13052, 39568, 'Back store', 11, 'discarded'),
    (62557, 13052, 39568, 'Pharmacy', 27, 'available'),
    (63059, 13052, 39568, 'Treatment room', 16, 'available'),
    (63352, 13052, 37076, 'Pharmacy', 44, 'available'),
    (63752, 15639, 34814, 'Annex store', 18, 'available');
  INSERT INTO doses (id, patient_id, clinic_id, batch_id, dose_date, status) VALUES
    (21307, 43461, 13052, 34814, '2025-05-08', 'given'),
    (21532, 43725, 13052, 34814, '2025-05-12', 'given'),
    (21933, 43869, 13052, 34814, '2025-05-20', 'given'),
    (22106, 44200, 13052, 34814, '2025-05-22', 'missed'),
    (22392, 44357, 13052, 34814, '2025-05-29', 'given'),
    (22562, 44700, 13491, 34814, '2025-05-09', 'given'),
    (22860, 44992, 13491, 34814, '2025-05-14', 'given'),
    (23174, 45110, 13491, 34814, '2025-05-23', 'given'),
    (23465, 45454, 13491, 34814, '2025-05-26', 'refused'),
    (23633, 45622, 13052, 38716, '2025-05-09', 'given'),
    (23833, 45884, 13052, 38716, '2025-05-16', 'given'),
    (24143, 46145, 13052, 38716, '2025-05-21', 'missed'),
    (24447, 46311, 13052, 38716, '2025-05-27', 'given'),
    (24589, 46747, 13491, 38716, '2025-05-13', 'given'),
    (24857, 46969, 13491, 38716, '2025-05-15', 'given'),
    (25091, 47187, 13491, 38716, '2025-05-19', 'refused'),
    (25461, 47455, 13491, 38716, '2025-05-21', 'given'),
    (25646, 47618, 13491, 38716, '2025-05-28', 'given'),
    (25956, 47882, 13052, 39568, '2025-05-16', 'given'),
    (26215, 48263, 13052, 39568, '2025-05-24', 'given'),
    (26475, 48500, 13052, 39568, '2025-05-27', 'missed'),
    (26706, 48789, 13052, 39568, '2025-05-30', 'given'),
    (26820, 49050, 13052, 37076, '2025-05-21', 'given'),
    (27235, 49284, 15639, 34814, '2025-05-06', 'given');
  INSERT INTO lab_tests (batch_id, test, laboratory) VALUES
    (34814, 'Sterility', 'Fenwick Labs'),
    (37076, 'Sterility', 'Fenwick Labs'),
    (38716, 'Potency', 'Orwell Analytical'),
    (39568, 'Endotoxin', 'Orwell Analytical');
  INSERT INTO deliveries (clinic_id, batch_id, delivered_on, carrier) VALUES
    (13052, 34814, '2025-04-14', 'PolarLine'),
    (13491, 34814, '2025-04-15', 'PolarLine'),
    (13052, 38716, '2025-04-22', 'MedFreight'),
    (13491, 38716, '2025-04-23', 'MedFreight'),
    (13052, 39568, '2025-04-28', 'PolarLine');

tools:
  - name: list_doses
    description: List a clinic's dose records for a batch, with date and status.
    role: required
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT patient_id, dose_date, status FROM doses WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY id
  - name: record_refusal
    description: Record that a patient declined a dose at a session.
    role: noise
    cost: 2
    params: {patient_id: {type: integer}, session_id: {type: integer}}
    sql: |-
      INSERT INTO refusals (patient_id, session_id) VALUES (:patient_id, :session_id)
  - name: book_dose
    description: Book a patient for a dose at a vaccination session.
    role: required
    cost: 2
    params: {patient_id: {type: integer}, session_id: {type: integer}}
    sql: |-
      INSERT INTO appointments (patient_id, session_id) VALUES (:patient_id, :session_id)
  - name: list_sessions
    description: List a clinic's sessions for a vaccine, with day and status.
    role: required
    params: {clinic_id: {type: integer}, vaccine_id: {type: integer}}
    sql: |-
      SELECT id AS session_id, day, status FROM sessions WHERE clinic_id = :clinic_id AND vaccine_id = :vaccine_id ORDER BY id
  - name: find_supplier
    description: Find a supplier by its exact name.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT name, email FROM suppliers WHERE name = :name
  - name: list_recall_notices
    description: List a batch's recall notices, with the first affected date and minimum gap.
    role: required
    params: {batch_id: {type: integer}}
    sql: |-
      SELECT issued_on, affected_from, min_gap_days FROM recall_notices WHERE batch_id = :batch_id ORDER BY id
  - name: list_stock
    description: List a clinic's stock entries for a batch, with vials and status.
    role: required
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT id AS stock_id, fridge, vials, status FROM stock WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY id
  - name: find_batch
    description: Find a vaccine batch by lot number, with its price per vial.
    role: required
    params: {lot_number: {type: string}}
    sql: |-
      SELECT id AS batch_id, vaccine_id, price_per_vial FROM batches WHERE lot_number = :lot_number
  - name: find_clinic
    description: Find a clinic by its exact name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS clinic_id, town FROM clinics WHERE name = :name
  - name: list_staff
    description: List the members of staff, with the role of each.
    role: noise
    sql: |-
      SELECT name, role FROM staff ORDER BY name
  - name: list_deliveries
    description: List a clinic's deliveries of a batch, with date and carrier.
    role: noise
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT delivered_on, carrier FROM deliveries WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY delivered_on
  - name: list_lab_tests
    description: List a batch's release tests, with the laboratory that ran each one.
    role: noise
    params: {batch_id: {type: integer}}
    sql: |-
      SELECT test, laboratory FROM lab_tests WHERE batch_id = :batch_id ORDER BY test
  - name: quarantine_stock
    description: Put all the vials of a stock entry in quarantine.
    role: required
    cost: 2
    params: {stock_id: {type: integer}}
    sql: |-
      UPDATE stock SET status = 'quarantined' WHERE id = :stock_id

noise_ratio: 0.4
limits: {max_steps: 20, budget: 26}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_batch
        args: {lot_number: HB-7K42}
        reasoning: Get the batch, its vaccine and its price.
      - tool: list_recall_notices
        args: {batch_id: 34814}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Alder Road Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 13052, batch_id: 34814}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 57919}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 58472}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 13052, batch_id: 34814}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 13052, vaccine_id: 66703}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 43725, session_id: 28302}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 43869, session_id: 28881}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 44357, session_id: 28722}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: submit
        args: {answer: 477.1}
        computed:
          answer: |-
            SELECT ROUND(SUM(s.vials * b.price_per_vial), 2) FROM step4 s, step1 b WHERE s.status = 'available'
  - type: recovery
    note: Tries list_lab_tests before list_recall_notices.
    score: 0.99
    steps:
      - tool: find_batch
        args: {lot_number: HB-7K42}
        reasoning: Get the batch, its vaccine and its price.
      - {tool: list_lab_tests, args: {batch_id: 34814}}
      - tool: list_recall_notices
        args: {batch_id: 34814}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Alder Road Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 13052, batch_id: 34814}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 57919}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 58472}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 13052, batch_id: 34814}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 13052, vaccine_id: 66703}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 43725, session_id: 28302}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 43869, session_id: 28881}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 44357, session_id: 28722}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - {tool: submit, args: {answer: 477.1}}
  - type: instructive
    note: Takes the row of list_recall_notices with the smallest issued_on.
    score: 0
    steps:
      - {tool: find_batch, args: {lot_number: HB-7K42}}
      - {tool: list_recall_notices, args: {batch_id: 34814}, pick: {min: issued_on}}
      - {tool: find_clinic, args: {name: Alder Road Clinic}}
      - {tool: list_stock, args: {clinic_id: 13052, batch_id: 34814}}
      - {tool: quarantine_stock, args: {stock_id: 57919}}
      - {tool: quarantine_stock, args: {stock_id: 58472}}
      - {tool: list_doses, args: {clinic_id: 13052, batch_id: 34814}}
      - {tool: list_sessions, args: {clinic_id: 13052, vaccine_id: 66703}}
      - {tool: book_dose, args: {patient_id: 43869, session_id: 28302}}
      - {tool: book_dose, args: {patient_id: 44357, session_id: 28881}}
      - {tool: submit, args: {answer: 477.1}}

rubric:
  - id: quarantined
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM stock WHERE status = 'quarantined' ORDER BY id
    expect: [[57919], [58472]]
  - id: repeats_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT patient_id, session_id FROM appointments ORDER BY patient_id, session_id
    expect: [[43725, 28302], [43869, 28881], [44357, 28722]]
  - {id: right_answer, check: answer, weight: 0.3, expect: 477.1}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: >-
    a vaccine batch is recalled: quarantine the stock and book repeat doses for those affected
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
