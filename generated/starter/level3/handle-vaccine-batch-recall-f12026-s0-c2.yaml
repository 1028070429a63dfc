# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: handle-vaccine-batch-recall-f12026-s0-c2
family: handle-vaccine-batch-recall-f12026
title: Quarantine a recalled vaccine batch and book repeat doses
kind: workflow
domain: healthcare
complexity: hard
tags: [recall, inventory, booking]

prompt: |-
  Vaccine lot HB-7K42 has been recalled. Can you deal with it for Harbour Clinic? The other sites are doing their own.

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
    (73409, 'Hepatitis B'),
    (76733, 'MMR');
  INSERT INTO clinics (id, name, town) VALUES
    (56071, 'Alder Road Clinic', 'Marlow'),
    (58684, 'Harbour Clinic', 'Whitby'),
    (60328, 'Alder Road Annex', 'Marlow');
  INSERT INTO patients (id, name) VALUES
    (48410, 'Amara Okoye'),
    (48691, 'Tomas Lindqvist'),
    (49106, 'Priya Nair'),
    (49214, 'Owen Pritchard'),
    (49599, 'Mei Tanaka'),
    (49623, 'Jonas Weber'),
    (49963, 'Fatima Rahman'),
    (50206, 'Luca Moretti'),
    (50621, 'Grace Mensah'),
    (50629, 'Priya Nair'),
    (50972, 'Callum Reid'),
    (51157, 'Sofia Duarte'),
    (51505, 'Idris Bello'),
    (51710, 'Hannah Kowal'),
    (52081, 'Mateo Vargas'),
    (52128, 'Elin Berg'),
    (52421, 'Yusuf Demir'),
    (52727, 'Clara Dubois'),
    (52913, 'Ravi Menon'),
    (53358, 'Niamh Doyle'),
    (53555, 'Anton Petrov'),
    (53675, 'Leila Farouk'),
    (54095, 'Sam Whitlock'),
    (54237, 'Ines Carvalho');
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
    (26053, 'HB-7K42', 73409, 18.35),
    (26795, 'HB-7K24', 73409, 17.9),
    (28833, 'MR-5D83', 76733, 26.45),
    (29934, 'HB-9P16', 73409, 19.65);
  INSERT INTO sessions (id, clinic_id, vaccine_id, day, status) VALUES
    (18376, 56071, 73409, '2025-06-03', 'closed'),
    (18650, 56071, 73409, '2025-06-10', 'open'),
    (18971, 56071, 73409, '2025-06-17', 'full'),
    (19305, 56071, 73409, '2025-06-26', 'open'),
    (19433, 56071, 73409, '2025-06-19', 'open'),
    (19881, 56071, 73409, '2025-07-03', 'open'),
    (20027, 58684, 73409, '2025-06-11', 'cancelled'),
    (20355, 58684, 73409, '2025-06-13', 'open'),
    (20706, 58684, 73409, '2025-06-20', 'full'),
    (20957, 58684, 73409, '2025-07-01', 'open'),
    (21310, 58684, 73409, '2025-06-24', 'open'),
    (21598, 56071, 76733, '2025-06-12', 'open'),
    (21874, 56071, 76733, '2025-06-16', 'full'),
    (22008, 56071, 76733, '2025-06-18', 'open'),
    (22316, 56071, 76733, '2025-06-30', 'open'),
    (22576, 56071, 76733, '2025-07-07', 'open'),
    (22710, 58684, 76733, '2025-06-14', 'open'),
    (22975, 58684, 76733, '2025-06-21', 'open'),
    (23366, 58684, 76733, '2025-06-27', 'cancelled'),
    (23562, 58684, 76733, '2025-07-02', 'open'),
    (23926, 58684, 76733, '2025-07-09', 'open'),
    (24144, 60328, 73409, '2025-06-18', 'open');
  INSERT INTO recall_notices (id, batch_id, issued_on, affected_from, min_gap_days) VALUES
    (34569, 26053, '2025-06-02', '2025-05-19', 21),
    (35463, 26053, '2025-06-05', '2025-05-12', 28),
    (36816, 28833, '2025-06-06', '2025-05-15', 30),
    (37784, 28833, '2025-06-03', '2025-05-07', 35),
    (38542, 29934, '2025-06-01', '2025-05-10', 14),
    (39865, 29934, '2025-06-04', '2025-05-20', 23);
  INSERT INTO stock (id, clinic_id, batch_id, fridge, vials, status) VALUES
    (64906, 56071, 26053, 'Pharmacy', 17, 'available'),
    (65321, 56071, 26053, 'Treatment room', 9, 'available'),
    (65742, 56071, 26053, 'Back store', 4, 'discarded'),
    (66220, 58684, 26053, 'Pharmacy', 6, 'returned'),
    (66417, 58684, 26053, 'Nurses station', 31, 'available'),
    (66983, 58684, 26053, 'Treatment room', 8, 'available'),
    (67270, 56071, 28833, 'Pharmacy', 13, 'available'),
    (67655, 56071, 28833, 'Treatment room', 5, 'discarded'),
    (67902, 56071, 28833, 'Back store', 19, 'available'),
    (68228, 58684, 28833, 'Pharmacy', 22, 'available'),
    (68495, 58684, 28833, 'Nurses station', 3, 'returned'),
    (68744, 58684, 28833, 'Treatment room', 15, 'available'),
    (69124, 56071, 29934, 'Back store', 11, 'discarded'),
    (69606, 56071, 29934, 'Pharmacy', 27, 'available'),
    (69963, 56071, 29934, 'Treatment room', 16, 'available'),
    (70321, 56071, 26795, 'Pharmacy', 44, 'available'),
    (70513, 60328, 26053, 'Annex store', 18, 'available');
  INSERT INTO doses (id, patient_id, clinic_id, batch_id, dose_date, status) VALUES
    (42120, 48410, 56071, 26053, '2025-05-08', 'given'),
    (42276, 48691, 56071, 26053, '2025-05-12', 'given'),
    (42502, 49106, 56071, 26053, '2025-05-20', 'given'),
    (42673, 49214, 56071, 26053, '2025-05-22', 'missed'),
    (42942, 49599, 56071, 26053, '2025-05-29', 'given'),
    (43176, 49623, 58684, 26053, '2025-05-09', 'given'),
    (43496, 49963, 58684, 26053, '2025-05-14', 'given'),
    (43779, 50206, 58684, 26053, '2025-05-23', 'given'),
    (43967, 50621, 58684, 26053, '2025-05-26', 'refused'),
    (44215, 50629, 56071, 28833, '2025-05-09', 'given'),
    (44477, 50972, 56071, 28833, '2025-05-16', 'given'),
    (44855, 51157, 56071, 28833, '2025-05-21', 'missed'),
    (45092, 51505, 56071, 28833, '2025-05-27', 'given'),
    (45175, 51710, 58684, 28833, '2025-05-13', 'given'),
    (45556, 52081, 58684, 28833, '2025-05-15', 'given'),
    (45751, 52128, 58684, 28833, '2025-05-19', 'refused'),
    (46016, 52421, 58684, 28833, '2025-05-21', 'given'),
    (46200, 52727, 58684, 28833, '2025-05-28', 'given'),
    (46388, 52913, 56071, 29934, '2025-05-16', 'given'),
    (46804, 53358, 56071, 29934, '2025-05-24', 'given'),
    (47052, 53555, 56071, 29934, '2025-05-27', 'missed'),
    (47345, 53675, 56071, 29934, '2025-05-30', 'given'),
    (47565, 54095, 56071, 26795, '2025-05-21', 'given'),
    (47864, 54237, 60328, 26053, '2025-05-06', 'given');
  INSERT INTO lab_tests (batch_id, test, laboratory) VALUES
    (26053, 'Sterility', 'Fenwick Labs'),
    (26795, 'Sterility', 'Fenwick Labs'),
    (28833, 'Potency', 'Orwell Analytical'),
    (29934, 'Endotoxin', 'Orwell Analytical');
  INSERT INTO deliveries (clinic_id, batch_id, delivered_on, carrier) VALUES
    (56071, 26053, '2025-04-14', 'PolarLine'),
    (58684, 26053, '2025-04-15', 'PolarLine'),
    (56071, 28833, '2025-04-22', 'MedFreight'),
    (58684, 28833, '2025-04-23', 'MedFreight'),
    (56071, 29934, '2025-04-28', 'PolarLine');

tools:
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
  - name: record_refusal
    description: Record that a patient declined a dose at a session.
    role: noise
    cost: 2
    params: {patient_id: {type: integer}, session_id: {type: integer}}
    sql: |-
      INSERT INTO refusals (patient_id, session_id) VALUES (:patient_id, :session_id)
  - name: discard_stock
    description: Write off all the vials of a stock entry as waste.
    role: noise
    cost: 2
    params: {stock_id: {type: integer}}
    sql: |-
      UPDATE stock SET status = 'discarded' WHERE id = :stock_id
  - name: list_deliveries
    description: List a clinic's deliveries of a batch, with date and carrier.
    role: noise
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT delivered_on, carrier FROM deliveries WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY delivered_on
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
  - name: list_doses
    description: List a clinic's dose records for a batch, with date and status.
    role: required
    params: {clinic_id: {type: integer}, batch_id: {type: integer}}
    sql: |-
      SELECT patient_id, dose_date, status FROM doses WHERE clinic_id = :clinic_id AND batch_id = :batch_id ORDER BY id
  - name: find_supply_lot
    description: Find syringes or swabs by lot number, with their expiry date.
    role: noise
    params: {lot_number: {type: string}}
    sql: |-
      SELECT item, expires_on FROM supply_lots WHERE lot_number = :lot_number
  - name: book_dose
    description: Book a patient for a dose at a vaccination session.
    role: required
    cost: 2
    params: {patient_id: {type: integer}, session_id: {type: integer}}
    sql: |-
      INSERT INTO appointments (patient_id, session_id) VALUES (:patient_id, :session_id)
  - name: list_recall_notices
    description: List a batch's recall notices, with the first affected date and minimum gap.
    role: required
    params: {batch_id: {type: integer}}
    sql: |-
      SELECT issued_on, affected_from, min_gap_days FROM recall_notices WHERE batch_id = :batch_id ORDER BY id
  - name: quarantine_stock
    description: Put all the vials of a stock entry in quarantine.
    role: required
    cost: 2
    params: {stock_id: {type: integer}}
    sql: |-
      UPDATE stock SET status = 'quarantined' WHERE id = :stock_id
  - name: find_clinic
    description: Find a clinic by its exact name.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS clinic_id, town FROM clinics WHERE name = :name

noise_ratio: 0.4
limits: {max_steps: 18, budget: 23}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_batch
        args: {lot_number: HB-7K42}
        reasoning: Get the batch, its vaccine and its price.
      - tool: list_recall_notices
        args: {batch_id: 26053}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Harbour Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 58684, batch_id: 26053}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 66417}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 66983}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 58684, batch_id: 26053}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 58684, vaccine_id: 73409}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 49963, session_id: 20355}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 50206, session_id: 21310}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: submit
        args: {answer: 715.65}
        computed:
          answer: |-
            SELECT ROUND(SUM(s.vials * b.price_per_vial), 2) FROM step4 s, step1 b WHERE s.status = 'available'
  - type: recovery
    note: Tries find_supply_lot before find_batch.
    score: 0.99
    steps:
      - {tool: find_supply_lot, args: {lot_number: HB-7K42}}
      - tool: find_batch
        args: {lot_number: HB-7K42}
        reasoning: Get the batch, its vaccine and its price.
      - tool: list_recall_notices
        args: {batch_id: 26053}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Harbour Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 58684, batch_id: 26053}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 66417}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 66983}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 58684, batch_id: 26053}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 58684, vaccine_id: 73409}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 49963, session_id: 20355}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 50206, session_id: 21310}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - {tool: submit, args: {answer: 715.65}}
  - type: instructive
    note: Takes the row of list_recall_notices with the smallest issued_on.
    score: 0
    steps:
      - {tool: find_batch, args: {lot_number: HB-7K42}}
      - {tool: list_recall_notices, args: {batch_id: 26053}, pick: {min: issued_on}}
      - {tool: find_clinic, args: {name: Harbour Clinic}}
      - {tool: list_stock, args: {clinic_id: 58684, batch_id: 26053}}
      - {tool: quarantine_stock, args: {stock_id: 66417}}
      - {tool: quarantine_stock, args: {stock_id: 66983}}
      - {tool: list_doses, args: {clinic_id: 58684, batch_id: 26053}}
      - {tool: list_sessions, args: {clinic_id: 58684, vaccine_id: 73409}}
      - {tool: book_dose, args: {patient_id: 50206, session_id: 20355}}
      - {tool: submit, args: {answer: 715.65}}

rubric:
  - id: quarantined
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM stock WHERE status = 'quarantined' ORDER BY id
    expect: [[66417], [66983]]
  - id: repeats_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT patient_id, session_id FROM appointments ORDER BY patient_id, session_id
    expect: [[49963, 20355], [50206, 21310]]
  - {id: right_answer, check: answer, weight: 0.3, expect: 715.65}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: >-
    a vaccine batch is recalled: quarantine the stock and book repeat doses for those affected
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
