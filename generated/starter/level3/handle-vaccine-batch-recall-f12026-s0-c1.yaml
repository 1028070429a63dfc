# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (67939, 'Hepatitis B'),
    (70192, 'MMR');
  INSERT INTO clinics (id, name, town) VALUES
    (50643, 'Alder Road Annex', 'Marlow'),
    (53472, 'Alder Road Clinic', 'Marlow'),
    (53873, 'Harbour Clinic', 'Whitby');
  INSERT INTO patients (id, name) VALUES
    (27417, 'Goran Adeyemi'),
    (27735, 'Irina Schreiber'),
    (28039, 'Efua Szabo'),
    (28317, 'Katya Abara'),
    (28569, 'Omar Espinoza'),
    (28623, 'Aylin Molnar'),
    (28846, 'Carmen Ellery'),
    (29335, 'Enzo Varga'),
    (29408, 'Janine Baptiste'),
    (29835, 'Zoltan Macaulay'),
    (30010, 'Tamar Delacroix'),
    (30094, 'Miriam Radcliffe'),
    (30382, 'Quentin Ibarra'),
    (30830, 'Delia Osei'),
    (30989, 'Marisol Ivanov'),
    (31212, 'Marek Gallagher'),
    (31564, 'Lars Jansen'),
    (31834, 'Nadia Underhill'),
    (31866, 'Katya Abara'),
    (32156, 'Pavel Beaumont'),
    (32350, 'Greta Barros'),
    (32604, 'Julian Fontaine'),
    (32938, 'Wesley Kessler'),
    (33148, 'Ximena Gorski');
  INSERT INTO supply_lots (lot_number, item, expires_on) VALUES
    ('SY-3B58', 'Safety syringes', '2027-09-12'),
    ('SW-8C71', 'Alcohol swabs', '2027-06-14');
  INSERT INTO suppliers (name, email) VALUES
    ('Nowak Medical', 'orders@nowak.example.com'),
    ('Chaudhry Pharma', 'service@chaudhry.example.org');
  INSERT INTO staff (name, role) VALUES
    ('Lorenzo Moreau', 'Pharmacist'),
    ('Kenji Rosales', 'Nurse'),
    ('Orla Vogel', 'Receptionist');
  INSERT INTO equipment (item, service_due) VALUES
    ('Autoclave', '2026-03-23'),
    ('Defibrillator', '2026-05-04');
  INSERT INTO courses (title, held_on) VALUES
    ('Safeguarding', '2026-03-31'),
    ('Basic life support', '2026-02-24');
  INSERT INTO batches (id, lot_number, vaccine_id, price_per_vial) VALUES
    (33988, 'HB-7K42', 67939, 14.19),
    (36081, 'HB-7K24', 67939, 13.84),
    (37239, 'MR-5D83', 70192, 20.46),
    (39224, 'HB-9P16', 67939, 15.2);
  INSERT INTO sessions (id, clinic_id, vaccine_id, day, status) VALUES
    (59539, 53873, 70192, '2026-01-14', 'open'),
    (59971, 53873, 67939, '2025-12-24', 'cancelled'),
    (60078, 53873, 67939, '2026-01-06', 'open'),
    (60484, 53873, 70192, '2026-01-09', 'cancelled'),
    (60802, 53472, 70192, '2025-12-29', 'full'),
    (60952, 53873, 70192, '2025-12-27', 'open'),
    (61247, 53472, 67939, '2026-01-08', 'open'),
    (61523, 53472, 70192, '2026-01-19', 'open'),
    (61860, 53472, 67939, '2025-12-16', 'closed'),
    (62219, 50643, 67939, '2025-12-31', 'open'),
    (62321, 53472, 70192, '2025-12-25', 'open'),
    (62558, 53472, 67939, '2026-01-15', 'open'),
    (63026, 53873, 70192, '2026-01-21', 'open'),
    (63082, 53472, 67939, '2025-12-30', 'full'),
    (63473, 53472, 70192, '2026-01-12', 'open'),
    (63869, 53472, 67939, '2026-01-01', 'open'),
    (64097, 53873, 67939, '2026-01-02', 'full'),
    (64357, 53873, 67939, '2025-12-26', 'open'),
    (64484, 53873, 67939, '2026-01-13', 'open'),
    (64797, 53472, 70192, '2025-12-31', 'open'),
    (65031, 53472, 67939, '2025-12-23', 'open'),
    (65289, 53873, 70192, '2026-01-03', 'open');
  INSERT INTO recall_notices (id, batch_id, issued_on, affected_from, min_gap_days) VALUES
    (13423, 39224, '2025-12-14', '2025-11-22', 14),
    (13879, 37239, '2025-12-19', '2025-11-27', 30),
    (15533, 33988, '2025-12-18', '2025-11-24', 28),
    (16772, 37239, '2025-12-16', '2025-11-19', 35),
    (16895, 33988, '2025-12-15', '2025-12-01', 21),
    (17998, 39224, '2025-12-17', '2025-12-02', 23);
  INSERT INTO stock (id, clinic_id, batch_id, fridge, vials, status) VALUES
    (42859, 53873, 37239, 'Pharmacy', 22, 'available'),
    (43335, 53472, 37239, 'Back store', 19, 'available'),
    (43646, 53873, 37239, 'Treatment room', 15, 'available'),
    (43915, 53472, 33988, 'Treatment room', 9, 'available'),
    (44432, 53873, 33988, 'Treatment room', 8, 'available'),
    (44849, 53873, 33988, 'Nurses station', 31, 'available'),
    (45176, 53472, 39224, 'Back store', 11, 'discarded'),
    (45314, 53472, 39224, 'Treatment room', 16, 'available'),
    (45802, 53873, 37239, 'Nurses station', 3, 'returned'),
    (46248, 53472, 33988, 'Back store', 4, 'discarded'),
    (46449, 53873, 33988, 'Pharmacy', 6, 'returned'),
    (46767, 53472, 36081, 'Pharmacy', 44, 'available'),
    (47312, 53472, 33988, 'Pharmacy', 17, 'available'),
    (47580, 50643, 33988, 'Annex store', 18, 'available'),
    (48094, 53472, 39224, 'Pharmacy', 27, 'available'),
    (48194, 53472, 37239, 'Pharmacy', 13, 'available'),
    (48739, 53472, 37239, 'Treatment room', 5, 'discarded');
  INSERT INTO doses (id, patient_id, clinic_id, batch_id, dose_date, status) VALUES
    (20932, 32938, 53873, 33988, '2025-11-26', 'given'),
    (21095, 28039, 53472, 37239, '2025-11-28', 'given'),
    (21537, 31834, 53873, 37239, '2025-12-01', 'refused'),
    (21644, 28569, 53472, 37239, '2025-12-09', 'given'),
    (22034, 33148, 53472, 37239, '2025-12-03', 'missed'),
    (22095, 31866, 53472, 33988, '2025-12-02', 'given'),
    (22556, 31564, 50643, 33988, '2025-11-18', 'given'),
    (22715, 29335, 53472, 36081, '2025-12-03', 'given'),
    (22916, 29835, 53472, 39224, '2025-12-12', 'given'),
    (23200, 29408, 53873, 33988, '2025-12-05', 'given'),
    (23505, 28846, 53873, 37239, '2025-11-27', 'given'),
    (23678, 30094, 53472, 39224, '2025-12-09', 'missed'),
    (23911, 31212, 53472, 39224, '2025-11-28', 'given'),
    (24296, 32156, 53873, 33988, '2025-12-08', 'refused'),
    (24583, 32350, 53873, 37239, '2025-12-10', 'given'),
    (24637, 32604, 53472, 39224, '2025-12-06', 'given'),
    (25001, 28317, 53472, 37239, '2025-11-21', 'given'),
    (25329, 30830, 53472, 33988, '2025-12-04', 'missed'),
    (25349, 28623, 53873, 37239, '2025-12-03', 'given'),
    (25592, 30989, 53873, 37239, '2025-11-25', 'given'),
    (25927, 27735, 53472, 33988, '2025-11-24', 'given'),
    (26215, 27417, 53472, 33988, '2025-12-11', 'given'),
    (26487, 30010, 53472, 33988, '2025-11-20', 'given'),
    (26705, 30382, 53873, 33988, '2025-11-21', 'given');
  INSERT INTO lab_tests (batch_id, test, laboratory) VALUES
    (33988, 'Sterility', 'Fenwick Labs'),
    (36081, 'Sterility', 'Fenwick Labs'),
    (39224, 'Endotoxin', 'Orwell Analytical'),
    (37239, 'Potency', 'Orwell Analytical');
  INSERT INTO deliveries (clinic_id, batch_id, delivered_on, carrier) VALUES
    (53873, 33988, '2025-10-28', 'PolarLine'),
    (53873, 37239, '2025-11-05', 'MedFreight'),
    (53472, 39224, '2025-11-10', 'PolarLine'),
    (53472, 37239, '2025-11-04', 'MedFreight'),
    (53472, 33988, '2025-10-27', 'PolarLine');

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
        args: {batch_id: 33988}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Alder Road Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 53472, batch_id: 33988}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 43915}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 47312}
        computed:
          stock_id: |-
            SELECT stock_id FROM (SELECT stock_id FROM step4 WHERE status = 'available')
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 53472, batch_id: 33988}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 53472, vaccine_id: 67939}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 27735, session_id: 65031}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 31866, session_id: 63869}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 27417, session_id: 61247}
        computed:
          patient_id: |-
            SELECT patient_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
          session_id: |-
            SELECT session_id FROM (SELECT d.patient_id AS patient_id, s.session_id AS session_id FROM step7 d, step2 n, step8 s WHERE d.status = 'given' AND d.dose_date >= n.affected_from AND s.status = 'open' AND s.day = (SELECT MIN(x.day) FROM step8 x WHERE x.status = 'open' AND julianday(x.day) - julianday(d.dose_date) >= n.min_gap_days) ORDER BY d.dose_date)
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: submit
        args: {answer: 368.94}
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
      - {tool: list_lab_tests, args: {batch_id: 33988}}
      - tool: list_recall_notices
        args: {batch_id: 33988}
        pick: {max: issued_on}
        reasoning: >-
          The latest notice sets the first affected date and the gap; the older one differs on both.
      - {tool: find_clinic, args: {name: Alder Road Clinic}, reasoning: Identify the site.}
      - tool: list_stock
        args: {clinic_id: 53472, batch_id: 33988}
        reasoning: See what the clinic holds of the lot.
      - tool: quarantine_stock
        args: {stock_id: 43915}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: quarantine_stock
        args: {stock_id: 47312}
        reasoning: Quarantine the available entries, not the discarded or returned ones.
      - tool: list_doses
        args: {clinic_id: 53472, batch_id: 33988}
        reasoning: See who had a dose from the lot, and when.
      - tool: list_sessions
        args: {clinic_id: 53472, vaccine_id: 67939}
        reasoning: Get the clinic's sessions for the same vaccine.
      - tool: book_dose
        args: {patient_id: 27735, session_id: 65031}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 31866, session_id: 63869}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - tool: book_dose
        args: {patient_id: 27417, session_id: 61247}
        reasoning: >-
          Skip early, missed and refused doses, and give each patient the first open session that
          respects their own gap.
      - {tool: submit, args: {answer: 368.94}}
  - type: instructive
    note: Takes the row of list_recall_notices with the smallest issued_on.
    score: 0
    steps:
      - {tool: find_batch, args: {lot_number: HB-7K42}}
      - {tool: list_recall_notices, args: {batch_id: 33988}, pick: {min: issued_on}}
      - {tool: find_clinic, args: {name: Alder Road Clinic}}
      - {tool: list_stock, args: {clinic_id: 53472, batch_id: 33988}}
      - {tool: quarantine_stock, args: {stock_id: 43915}}
      - {tool: quarantine_stock, args: {stock_id: 47312}}
      - {tool: list_doses, args: {clinic_id: 53472, batch_id: 33988}}
      - {tool: list_sessions, args: {clinic_id: 53472, vaccine_id: 67939}}
      - {tool: book_dose, args: {patient_id: 31866, session_id: 65031}}
      - {tool: book_dose, args: {patient_id: 27417, session_id: 63869}}
      - {tool: submit, args: {answer: 368.94}}

rubric:
  - id: quarantined
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM stock WHERE status = 'quarantined' ORDER BY id
    expect: [[43915], [47312]]
  - id: repeats_booked
    check: state
    weight: 0.3
    sql: |-
      SELECT patient_id, session_id FROM appointments ORDER BY patient_id, session_id
    expect: [[27417, 61247], [27735, 65031], [31866, 63869]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: 368.94
    after_writes: true
    rests_on: [14.19, 9, 17]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: >-
    a vaccine batch is recalled: quarantine the stock and book repeat doses for those affected
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
