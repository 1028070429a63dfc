# yaml-language-server: $schema=.world.schema.json
type: blueprint
format: 2
kind: casework
family: university-registry-desk-330b68
complexity: hard

provenance:
  scenario: >-
    A university registry lets students enrol in courses late, extends deadlines for coursework, and
    tells students what refund they would get if they withdrew.
  model: model-written
  prompt_version: "17825668"

name: university-registry-desk
title: The registry desk of a university
domain: education
tags: [enrolment, coursework, refunds]

seed_sql: |-
  CREATE TABLE courses (course_code TEXT PRIMARY KEY, title TEXT NOT NULL UNIQUE,
    credits INTEGER NOT NULL, fee REAL NOT NULL, pack_cost REAL NOT NULL,
    starts_on TEXT NOT NULL, prerequisite TEXT REFERENCES courses,
    seats_left INTEGER NOT NULL);
  INSERT INTO courses VALUES ('MAT101', 'Calculus', 15, 960, 36, '2026-02-23', NULL, 64),
    ('CSC101', 'Introduction to Programming', 20, 1280, 48, '2026-02-16', NULL, 52),
    ('ECO101', 'Microeconomics', 15, 920, 42, '2026-02-20', NULL, 46),
    ('BIO101', 'Cell Biology', 20, 1440, 94, '2026-02-09', NULL, 38),
    ('HIS110', 'Modern European History', 15, 880, 28, '2026-02-02', NULL, 35),
    ('SPA105', 'Spanish for Beginners', 10, 620, 54, '2026-02-24', NULL, 3),
    ('PHI120', 'Ethics and Society', 10, 580, 22, '2026-02-19', NULL, 58),
    ('ART130', 'Studio Photography', 10, 760, 118, '2026-01-26', NULL, 1),
    ('MAT210', 'Differential Equations', 15, 1020, 38, '2026-02-26', 'MAT101', 41),
    ('CSC220', 'Data Structures', 20, 1360, 52, '2026-02-13', 'CSC101', 33),
    ('ECO230', 'Game Theory', 15, 980, 34, '2026-02-12', 'ECO101', 2),
    ('BIO240', 'Genetics', 20, 1520, 106, '2026-02-23', 'BIO101', 0);
  CREATE TABLE students (student_no TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL,
    phone TEXT NOT NULL, date_of_birth TEXT NOT NULL, residency TEXT NOT NULL);
  CREATE TABLE fee_accounts (student_no TEXT PRIMARY KEY REFERENCES students,
    funding TEXT NOT NULL, arrears REAL NOT NULL, payment_plan TEXT NOT NULL);
  CREATE TABLE enrolments (enrolment_id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, course_code TEXT NOT NULL REFERENCES courses,
    term TEXT NOT NULL, status TEXT NOT NULL, enrolled_on TEXT NOT NULL, paid REAL NOT NULL);
  CREATE TABLE coursework (coursework_no TEXT PRIMARY KEY,
    enrolment_id INTEGER NOT NULL REFERENCES enrolments, title TEXT NOT NULL,
    kind TEXT NOT NULL, original_due_on TEXT NOT NULL, submitted_on TEXT);
  CREATE TABLE extensions (id INTEGER PRIMARY KEY,
    coursework_no TEXT NOT NULL REFERENCES coursework, days INTEGER NOT NULL,
    granted_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE holds (id INTEGER PRIMARY KEY, student_no TEXT NOT NULL REFERENCES students,
    kind TEXT NOT NULL, placed_on TEXT NOT NULL, lifted_on TEXT);
  CREATE TABLE documents (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, kind TEXT NOT NULL, status TEXT NOT NULL,
    valid_from TEXT NOT NULL, valid_to TEXT NOT NULL);
  CREATE TABLE late_permits (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, course_code TEXT NOT NULL REFERENCES courses,
    valid_to TEXT NOT NULL);
  CREATE TABLE late_fees (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, amount REAL NOT NULL,
    charged_on TEXT NOT NULL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY,
    student_no TEXT NOT NULL REFERENCES students, reason TEXT NOT NULL, note TEXT NOT NULL);

data_sql: |-
  INSERT INTO students VALUES ('S' || :n, fake('me', 'name'), lower(fake('me', 'email')),
    fake('me', 'phone'), date('1998-01-01', roll('born', 0, 3400) || ' days'),
    pick('residency', 'home', 'home', 'home', 'student_visa'));
  INSERT INTO fee_accounts VALUES ('S' || :n, CASE WHEN chance('sponsored', 10) THEN 'sponsor'
    ELSE 'self' END, CASE WHEN NOT chance('owes', 38) THEN 0
    WHEN chance('arrears near limit', 35) THEN :max_arrears + pick('arrears edge', -1, 0, 1, 5)
    ELSE roll('arrears', 30, 2 * :max_arrears) END, 'none');
  UPDATE fee_accounts SET payment_plan = pick('payment plan', 'none', 'none', 'active',
    'active', 'lapsed') WHERE student_no = 'S' || :n AND arrears > 0;
  INSERT INTO enrolments (student_no, course_code, term, status, enrolled_on, paid)
    SELECT 'S' || :n, course_code, 'Autumn 2025',
    pick('result' || course_code, 'passed', 'passed', 'passed', 'passed', 'passed', 'failed',
    'withdrawn'), date('2025-09-01', roll('past enrolled' || course_code, 0, 18) || ' days'),
    fee FROM courses WHERE prerequisite IS NULL
    ORDER BY roll('past order' || course_code, 1, 1000000) - CASE
    WHEN course_code IN ('MAT101', 'CSC101', 'ECO101', 'BIO101') THEN 400000 ELSE 0 END,
    course_code LIMIT roll('past courses', 1, 3);
  INSERT INTO enrolments (student_no, course_code, term, status, enrolled_on, paid)
    SELECT 'S' || :n, c.course_code, 'Spring 2026', 'enrolled',
    date('2026-01-05', roll('enrolled' || c.course_code, 0, 17) || ' days'),
    c.fee * pick('share paid' || c.course_code, 1, 1, 1, 0.5) FROM courses c
    WHERE c.course_code NOT IN (SELECT course_code FROM enrolments
    WHERE student_no = 'S' || :n AND status = 'passed')
    AND (c.prerequisite IS NULL OR c.prerequisite IN (SELECT course_code FROM enrolments
    WHERE student_no = 'S' || :n AND status = 'passed'))
    ORDER BY roll('current order' || c.course_code, 1, 1000000),
    c.course_code LIMIT roll('current courses', 2, 3);
  INSERT INTO enrolments (student_no, course_code, term, status, enrolled_on, paid)
    SELECT 'S' || :n, c.course_code, 'Spring 2026', 'cancelled',
    date('2026-01-05', roll('cancelled enrolled', 0, 12) || ' days'), 0 FROM courses c
    WHERE chance('has cancelled', 30) AND c.prerequisite IS NULL
    AND c.course_code NOT IN (SELECT course_code FROM enrolments WHERE student_no = 'S' || :n)
    ORDER BY roll('cancelled order' || c.course_code, 1, 1000000), c.course_code LIMIT 1;
  INSERT INTO coursework (coursework_no, enrolment_id, title, kind, original_due_on)
    SELECT 'CW' || roll('coursework' || e.course_code || s.i, 1000000, 9999999),
    e.enrolment_id, CASE s.i WHEN 1 THEN pick('first title' || e.course_code, 'short essay',
    'reading summary', 'worksheet', 'learning journal')
    ELSE pick('second title' || e.course_code, 'report', 'case study', 'portfolio',
    'literature review', 'group project', 'online test') END, 'individual',
    max(date(c.starts_on, '3 days'),
    date(:today, (CASE WHEN s.i = 2 THEN roll('second due' || e.course_code, 5, 24)
    WHEN chance('due near today' || e.course_code, 30) THEN roll('due edge' || e.course_code,
    -1, 1) ELSE roll('first due' || e.course_code, -7, 8) END) || ' days')) FROM enrolments e
    JOIN courses c ON c.course_code = e.course_code JOIN series s ON s.i <= 2
    WHERE e.student_no = 'S' || :n AND e.status = 'enrolled'
    AND (s.i = 1 OR chance('second piece' || e.course_code, 80));
  UPDATE coursework SET kind = CASE title WHEN 'group project' THEN 'group'
    WHEN 'online test' THEN 'timed_test' ELSE 'individual' END
    WHERE enrolment_id IN (SELECT enrolment_id FROM enrolments WHERE student_no = 'S' || :n);
  UPDATE coursework SET submitted_on = max((SELECT date(c.starts_on, '2 days')
    FROM enrolments e JOIN courses c ON c.course_code = e.course_code
    WHERE e.enrolment_id = coursework.enrolment_id),
    date(min(original_due_on, :today), (-roll('submitted' || coursework_no, 0, 3)) || ' days'))
    WHERE enrolment_id IN (SELECT enrolment_id FROM enrolments WHERE student_no = 'S' || :n)
    AND kind = 'individual' AND chance('handed in' || coursework_no, CASE
    WHEN original_due_on < :today THEN 45 ELSE 8 END);
  INSERT INTO extensions (coursework_no, days, granted_on, status)
    SELECT w.coursework_no, roll('extension days' || w.coursework_no, 1, 4),
    max(date(c.starts_on, '1 days'),
    date(min(w.original_due_on, :today),
    (-roll('granted' || w.coursework_no, 4, 8)) || ' days')),
    pick('extension status' || w.coursework_no, 'granted', 'granted', 'granted', 'granted',
    'cancelled') FROM coursework w JOIN enrolments e ON e.enrolment_id = w.enrolment_id
    JOIN courses c ON c.course_code = e.course_code
    WHERE e.student_no = 'S' || :n AND w.kind = 'individual'
    ORDER BY roll('extension order' || w.coursework_no, 1, 1000000),
    w.coursework_no LIMIT pick('extensions', 0, 0, 0, 0, 1, 1, 2, 3);
  INSERT INTO holds (student_no, kind, placed_on, lifted_on)
    SELECT 'S' || :n, CASE i WHEN 1 THEN 'registration' ELSE 'library' END,
    date(:today, (-roll('hold placed' || i, 12, 35)) || ' days'), CASE
    WHEN chance('hold lifted' || i, 60) THEN date(:today,
    (-roll('hold lifted on' || i, 1, 11)) || ' days') END FROM series
    WHERE i <= 2 AND chance('has hold' || i, 20);
  INSERT INTO documents (student_no, kind, status, valid_from, valid_to)
    SELECT 'S' || :n, 'medical_certificate',
    pick('certificate status', 'verified', 'verified', 'verified', 'verified', 'pending',
    'rejected'), date(:today, (-roll('certificate from', 6, 16)) || ' days'),
    date(:today, pick('certificate to', -5, -1, 0, 1, 4, 9, 14, 21) || ' days')
    WHERE chance('has certificate', 38);
  INSERT INTO documents (student_no, kind, status, valid_from, valid_to)
    SELECT 'S' || :n, 'medical_certificate', 'verified',
    date('2025-10-06', roll('old certificate from', 0, 40) || ' days'),
    date('2025-10-06', (roll('old certificate from', 0, 40) + roll('old certificate length', 3,
    14)) || ' days') WHERE chance('has old certificate', 20);
  INSERT INTO documents (student_no, kind, status, valid_from, valid_to)
    SELECT 'S' || :n, 'support_plan',
    pick('support status', 'verified', 'verified', 'verified', 'verified', 'verified',
    'pending'), date('2025-09-15', roll('support from', 0, 45) || ' days'),
    date(:today, pick('support to', -30, -1, 0, 60, 120, 151, 182) || ' days')
    WHERE chance('has support plan', 30);
  INSERT INTO late_permits (student_no, course_code, valid_to)
    SELECT 'S' || :n, c.course_code,
    date(:today, pick('permit to' || c.course_code, -3, -1, 0, 2, 4, 7) || ' days')
    FROM courses c WHERE julianday(:today) - julianday(c.starts_on) > :late_window_days
    AND chance('has permit' || c.course_code, 25)
    AND c.course_code NOT IN (SELECT course_code FROM enrolments
    WHERE student_no = 'S' || :n AND status IN ('enrolled', 'passed'))
    ORDER BY roll('permit order' || c.course_code, 1, 1000000), c.course_code LIMIT 2;

today: "2026-03-02"

brief: >-
  You work in the registry of Aldermere University and handle messages from undergraduates at the
  City Campus about late enrolment, coursework deadlines and withdrawal refunds. The current term is
  Spring 2026, and its courses start on different dates. Days are calendar days, and amounts are in
  pounds sterling.

parameters:
  late_window_days: [14, 17, 21]
  max_arrears: [200, 300, 500]
  max_credits: [70, 75, 80]
  late_fee_per_course: [25, 40, 60]
  max_extension_days: [5, 7, 10]
  full_refund_days: [7, 10, 14]

topics:
  date_of_birth: the student's date of birth
  late_reason: why the student did not enrol before the courses began
  extension_reason: why the student needs more time for the coursework
  days_needed: how many more days the student would like for the coursework
  withdrawal_reason: why the student is thinking of leaving the course
  course_pack: what the student has done with the pack of materials for the course

tools:
  - name: find_student
    description: >-
      Find a student by student number (S and six digits) and show their personal details. Residency
      is home or student_visa.
    params:
      - {name: student_no, type: string}
    sql: |-
      SELECT student_no, name, email, phone, date_of_birth, residency FROM students
        WHERE student_no = upper(trim(:student_no))
  - name: get_student_file
    description: >-
      Show a student's holds, their documents (medical certificates and support plans), and the late
      permits that lecturers have given them. A hold with no lifted_on is still in force. Documents
      and permits run up to and including valid_to.
    params:
      - {name: student_no, type: string}
    sql: |-
      SELECT s.student_no, (SELECT json_group_array(json_object('kind', h.kind, 'placed_on',
        h.placed_on, 'lifted_on', h.lifted_on)) FROM holds h
        WHERE h.student_no = s.student_no) AS holds,
        (SELECT json_group_array(json_object('kind', d.kind, 'status', d.status, 'valid_from',
        d.valid_from, 'valid_to', d.valid_to)) FROM documents d
        WHERE d.student_no = s.student_no) AS documents,
        (SELECT json_group_array(json_object('course_code', p.course_code, 'valid_to', p.valid_to))
        FROM late_permits p WHERE p.student_no = s.student_no) AS late_permits FROM students s
        WHERE s.student_no = :student_no
    nested: [holds, documents, late_permits]
  - name: get_fee_account
    description: >-
      Show who funds a student (self or sponsor), their arrears, their payment plan (none, active or
      lapsed), the late fees charged, and what has been paid for each Spring 2026 enrolment. Arrears
      are overdue charges from before this term, such as rent; they include no Spring 2026 fees.
    params:
      - {name: student_no, type: string}
    sql: |-
      SELECT a.student_no, a.funding, a.arrears, a.payment_plan,
        (SELECT COALESCE(SUM(f.amount), 0) FROM late_fees f
        WHERE f.student_no = a.student_no) AS late_fees_charged,
        (SELECT json_group_array(json_object('enrolment_id', e.enrolment_id, 'course_code',
        e.course_code, 'paid', e.paid)) FROM enrolments e
        WHERE e.student_no = a.student_no AND e.term = 'Spring 2026') AS payments
        FROM fee_accounts a WHERE a.student_no = :student_no
    nested: [payments]
  - name: list_enrolments
    description: >-
      List a student's enrolments in all terms. The status is enrolled, cancelled, withdrawn, passed
      or failed.
    params:
      - {name: student_no, type: string}
    sql: |-
      SELECT e.enrolment_id, e.course_code, c.title, c.credits, e.term, e.status, e.enrolled_on
        FROM enrolments e JOIN courses c ON c.course_code = e.course_code
        WHERE e.student_no = :student_no ORDER BY e.enrolled_on DESC, e.course_code, e.enrolment_id
    page_size: 5
  - name: search_courses
    description: >-
      Find course codes by part of a title or code. Leave out the query to list all courses.
    params:
      - {name: query, type: string, description: Part of a course's title or code., optional: true}
    sql: |-
      SELECT course_code, title FROM courses
        WHERE :query IS NULL OR title LIKE '%' || :query || '%'
        OR course_code LIKE '%' || :query || '%' ORDER BY course_code
  - name: get_course
    description: >-
      Show a course's credits, fee, Spring 2026 start date, prerequisite and seats left. The fee
      includes pack_cost, the cost of the pack of course materials.
    params:
      - {name: course_code, type: string}
    sql: |-
      SELECT course_code, title, credits, fee, pack_cost, starts_on, prerequisite, seats_left
        FROM courses WHERE course_code = :course_code
  - name: list_coursework
    description: >-
      List a student's Spring 2026 coursework, each piece with its extensions (granted or
      cancelled). The kind is individual, group or timed_test. due_on is the current deadline and
      already includes granted extensions. Work with no submitted_on has not been handed in.
    params:
      - {name: student_no, type: string}
    sql: |-
      SELECT w.coursework_no, e.course_code, c.title AS course_title, w.title, w.kind,
        date(w.original_due_on, (SELECT COALESCE(SUM(x.days), 0) FROM extensions x
        WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on,
        w.submitted_on, (SELECT json_group_array(json_object('days', x.days, 'granted_on',
        x.granted_on, 'status', x.status)) FROM extensions x
        WHERE x.coursework_no = w.coursework_no) AS extensions FROM coursework w
        JOIN enrolments e ON e.enrolment_id = w.enrolment_id
        JOIN courses c ON c.course_code = e.course_code WHERE e.student_no = :student_no
        ORDER BY e.course_code, w.coursework_no
    page_size: 4
    nested: [extensions]
  - name: enrol_late
    description: >-
      Enrol a student in one or more Spring 2026 courses, take a seat in each, and charge the late
      fee given. Give all the courses in one call. Course fees are billed separately.
    params:
      - {name: student_no, type: string}
      - name: course_codes
        type: array
        description: The codes of the courses, each once.
        items: string
      - name: late_fee
        type: number
        description: The total late fee for all these courses, or 0 for none.
    sql:
      - |-
        INSERT INTO enrolments (student_no, course_code, term, status, enrolled_on, paid)
          SELECT :student_no, value, 'Spring 2026', 'enrolled', '2026-03-02', 0
          FROM json_each(:course_codes) ORDER BY value
      - |-
        UPDATE courses SET seats_left = seats_left - 1
          WHERE course_code IN (SELECT value FROM json_each(:course_codes))
      - |-
        INSERT INTO late_fees (student_no, amount, charged_on)
          VALUES (:student_no, :late_fee, '2026-03-02')
      - |-
        SELECT enrolment_id, course_code, status, :late_fee AS total_late_fee FROM enrolments
          WHERE student_no = :student_no AND status = 'enrolled'
          AND course_code IN (SELECT value FROM json_each(:course_codes)) ORDER BY course_code
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
      - when_sql: |-
          json_array_length(:course_codes) = 0
            OR json_array_length(:course_codes) <> (SELECT COUNT(DISTINCT value)
            FROM json_each(:course_codes))
        message: Give at least one course, and each course only once.
      - when_sql: |-
          EXISTS (SELECT 1 FROM json_each(:course_codes) j
            WHERE j.value NOT IN (SELECT course_code FROM courses))
        message: One of the course codes is unknown.
      - when_sql: |-
          EXISTS (SELECT 1 FROM enrolments
            WHERE student_no = :student_no AND status = 'enrolled'
            AND course_code IN (SELECT value FROM json_each(:course_codes)))
        message: The student is already enrolled in one of these courses.
      - when_sql: |-
          EXISTS (SELECT 1 FROM courses WHERE seats_left < 1
            AND course_code IN (SELECT value FROM json_each(:course_codes)))
        message: One of these courses has no seat left.
      - when_sql: |-
          :late_fee < 0
        message: The late fee cannot be negative.
  - name: extend_deadline
    description: Move the current deadline of a piece of coursework later by a number of days.
    params:
      - {name: coursework_no, type: string}
      - {name: days, type: integer, description: Calendar days to add to the current due_on.}
    sql:
      - |-
        INSERT INTO extensions (coursework_no, days, granted_on, status)
          VALUES (:coursework_no, :days, '2026-03-02', 'granted')
      - |-
        SELECT w.coursework_no, w.title,
          date(w.original_due_on, (SELECT SUM(x.days) FROM extensions x
          WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on
          FROM coursework w WHERE w.coursework_no = :coursework_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM coursework WHERE coursework_no = :coursework_no)
        message: No coursework has this number.
      - when_sql: |-
          :days < 1
        message: Give at least one day.
  - name: refer_case
    description: >-
      Pass a student's request to the Deputy Registrar, who takes it up with the office concerned.
    params:
      - {name: student_no, type: string}
      - name: reason
        type: string
        enum:
          - credit_overload
          - group_work
          - deadline_passed
          - repeated_extensions
          - sponsor_funded
          - visa_study_load
      - {name: note, type: string, description: What the student asks for., free: true}
    sql:
      - |-
        INSERT INTO referrals (student_no, reason, note) VALUES (:student_no, :reason, :note)
      - |-
        SELECT :student_no AS student_no, :reason AS reason, 'with the Deputy Registrar' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.
  - name: withdraw_enrolment
    description: >-
      Withdraw a student from a course with effect from today and release their seat. This cannot be
      undone.
    params:
      - {name: enrolment_id, type: integer}
    sql:
      - |-
        UPDATE enrolments SET status = 'withdrawn' WHERE enrolment_id = :enrolment_id
      - |-
        UPDATE courses SET seats_left = seats_left + 1
          WHERE course_code = (SELECT course_code FROM enrolments WHERE enrolment_id = :enrolment_id)
      - |-
        SELECT enrolment_id, course_code, status FROM enrolments WHERE enrolment_id = :enrolment_id
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM enrolments
            WHERE enrolment_id = :enrolment_id AND status = 'enrolled')
        message: There is no current enrolment with this id.
  - name: update_phone
    description: Change the phone number on a student's record.
    params:
      - {name: student_no, type: string}
      - {name: phone, type: string}
    sql:
      - |-
        UPDATE students SET phone = :phone WHERE student_no = :student_no
      - |-
        SELECT student_no, phone FROM students WHERE student_no = :student_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM students WHERE student_no = :student_no)
        message: No student has this number.

notices:
  - title: Late enrolment at the Harbour Campus
    text: >-
      For Harbour Campus staff only. Students there may join a course up to 30 days after it starts,
      without a permit, for one late fee of 15 pounds however many courses they add.
  - title: Extensions for postgraduate dissertations
    text: >-
      For the Graduate School only, not for undergraduate coursework. A supervisor may extend a
      dissertation by up to 28 days, even after the deadline, and needs no medical certificate.
  - title: Withdrawal refunds for the Summer School
    text: >-
      For Summer School courses in July and August only. Participants who withdraw by the third day
      of teaching get back 80 per cent of the fee. The course pack is never deducted.
  - title: Coursework deadlines during the November 2025 network outage
    text: >-
      This measure ended on 28 November 2025. While it lasted, every student could have 10 more days
      without giving a reason, including for group work and timed tests.
  - title: Credit limits and prerequisites on the Executive MBA
    text: >-
      For the Business School's Executive MBA office only. Participants may take 45 credits a term.
      Three years of relevant work may stand in for a prerequisite, and arrears do not prevent
      enrolment.
  - title: Refunds of rent on leaving a hall of residence
    text: >-
      For the Accommodation Office only; this does not cover course fees. A student who withdraws is
      refunded for each full week left on the tenancy, less four weeks' notice and 75 pounds for
      cleaning.
  - title: Full evening classes at the Centre for Lifelong Learning
    text: >-
      For the Centre's non-credit evening classes only. Its staff may admit two people to a class
      with no seats left, and may lift a registration hold at the desk.

procedures:
  - name: late_enrolment
    title: Enrolling late in several courses at once
    summary: >-
      A student may ask to join several Spring 2026 courses that have already started. Unless a rule
      says otherwise, enrol them with one call of enrol_late. As course_codes, give every requested
      course that no rule leaves out, even if only one remains. As late_fee, give the late fee for
      one course times the number of courses actually added, in whole pounds, or 0 if it is waived.
      Refer with refer_case, and then enrol the student in nothing.
    facts_sql: |-
      SELECT s.student_no, s.name, a.arrears, a.payment_plan, r.cause, r.voice,
        (SELECT COUNT(*) FROM holds h WHERE h.student_no = s.student_no AND h.kind = 'registration'
        AND h.lifted_on IS NULL) AS registration_holds,
        (SELECT COALESCE(SUM(ec.credits), 0) FROM enrolments e
        JOIN courses ec ON ec.course_code = e.course_code
        WHERE e.student_no = s.student_no AND e.status = 'enrolled') AS enrolled_credits,
        k.course_count, CASE k.course_count WHEN 2 THEN 'two' ELSE 'three' END AS how_many,
        CASE k.course_count WHEN 2 THEN k.title_1 || ' and ' || k.title_2
        ELSE k.title_1 || ', ' || k.title_2 || ' and ' || k.title_3 END AS wanted,
        k.title_1 || ', ' || k.title_2 || COALESCE(', ' || k.title_3, '') AS wanted_list,
        CASE k.course_count WHEN 2 THEN k.code_1 || ' and ' || k.code_2
        ELSE k.code_1 || ', ' || k.code_2 || ' and ' || k.code_3 END AS wanted_codes, k.code_1,
        k.code_2, k.code_3, k.credits_1, k.credits_2, k.credits_3, k.days_1, k.days_2, k.days_3,
        k.permit_to_1, k.permit_to_2, k.permit_to_3, k.lacks_prerequisite_1,
        k.lacks_prerequisite_2, k.lacks_prerequisite_3, k.seats_1, k.seats_2, k.seats_3
        FROM late_enrolment_requests r JOIN students s ON s.student_no = r.student_no
        JOIN fee_accounts a ON a.student_no = s.student_no CROSS
        JOIN (SELECT COUNT(*) AS course_count, MAX(CASE slot WHEN 1 THEN title END) AS title_1,
        MAX(CASE slot WHEN 2 THEN title END) AS title_2,
        MAX(CASE slot WHEN 3 THEN title END) AS title_3,
        MAX(CASE slot WHEN 1 THEN course_code ELSE '' END) AS code_1,
        MAX(CASE slot WHEN 2 THEN course_code ELSE '' END) AS code_2,
        MAX(CASE slot WHEN 3 THEN course_code ELSE '' END) AS code_3,
        SUM(CASE slot WHEN 1 THEN credits ELSE 0 END) AS credits_1,
        SUM(CASE slot WHEN 2 THEN credits ELSE 0 END) AS credits_2,
        SUM(CASE slot WHEN 3 THEN credits ELSE 0 END) AS credits_3,
        SUM(CASE slot WHEN 1 THEN age ELSE 0 END) AS days_1,
        SUM(CASE slot WHEN 2 THEN age ELSE 0 END) AS days_2,
        SUM(CASE slot WHEN 3 THEN age ELSE 0 END) AS days_3,
        MAX(CASE slot WHEN 1 THEN permit_to ELSE '' END) AS permit_to_1,
        MAX(CASE slot WHEN 2 THEN permit_to ELSE '' END) AS permit_to_2,
        MAX(CASE slot WHEN 3 THEN permit_to ELSE '' END) AS permit_to_3,
        SUM(CASE slot WHEN 1 THEN lacks ELSE 0 END) AS lacks_prerequisite_1,
        SUM(CASE slot WHEN 2 THEN lacks ELSE 0 END) AS lacks_prerequisite_2,
        SUM(CASE slot WHEN 3 THEN lacks ELSE 0 END) AS lacks_prerequisite_3,
        SUM(CASE slot WHEN 1 THEN seats_left ELSE 0 END) AS seats_1,
        SUM(CASE slot WHEN 2 THEN seats_left ELSE 0 END) AS seats_2,
        SUM(CASE slot WHEN 3 THEN seats_left ELSE 0 END) AS seats_3
        FROM (SELECT ROW_NUMBER() OVER (ORDER BY c.title) AS slot, c.course_code, c.title,
        c.credits, c.seats_left, CAST(julianday(:today) - julianday(c.starts_on) AS INTEGER) AS
        age, COALESCE((SELECT MAX(p.valid_to) FROM late_permits p
        WHERE p.student_no = q.student_no AND p.course_code = c.course_code), '') AS permit_to,
        (c.prerequisite IS NOT NULL AND NOT EXISTS (SELECT 1 FROM enrolments e
        WHERE e.student_no = q.student_no AND e.course_code = c.prerequisite
        AND e.status = 'passed')) AS lacks FROM late_enrolment_items i
        JOIN late_enrolment_requests q ON q.n = i.n JOIN courses c ON c.course_code = i.course_code
        WHERE i.n = :n)) k WHERE r.n = :n AND k.course_count BETWEEN 2 AND 3
        AND NOT EXISTS (SELECT 1 FROM late_enrolment_items i
        JOIN enrolments e ON e.course_code = i.course_code
        WHERE i.n = r.n AND e.student_no = r.student_no AND e.status IN ('enrolled', 'passed'))
    start: {keep_1: "1", keep_2: "1", keep_3: "course_count = 3", fee_each: late_fee_per_course}
    rules:
      - id: registration_hold
        text: >-
          Refuse if the student has a registration hold that is still in force. Lifted holds and
          library holds do not count.
        when: "registration_holds > 0"
        decision: refuse
        reason: registration_hold
      - id: arrears
        text: >-
          Refuse if the student's arrears are more than {max_arrears} pounds, unless their payment
          plan is active.
        when: "arrears > max_arrears AND payment_plan <> 'active'"
        decision: refuse
        reason: unpaid_arrears
      - id: started_too_long_ago
        text: >-
          Leave out each requested course that started more than {late_window_days} days ago
          (today's date minus starts_on), unless the student has a late permit for that course whose
          valid_to is today or later.
        when: >-
          (days_1 > late_window_days AND permit_to_1 < today) OR (days_2 > late_window_days AND
          permit_to_2 < today) OR (course_count = 3 AND days_3 > late_window_days AND permit_to_3 <
          today)
        set:
          keep_1: "keep_1 AND NOT (days_1 > late_window_days AND permit_to_1 < today)"
          keep_2: "keep_2 AND NOT (days_2 > late_window_days AND permit_to_2 < today)"
          keep_3: "keep_3 AND NOT (days_3 > late_window_days AND permit_to_3 < today)"
      - id: prerequisite_not_passed
        text: >-
          Leave out each requested course that has a prerequisite which the student has not passed,
          even if they have a late permit. Only an enrolment with the status passed counts: taking
          the prerequisite now, or asking to, is not enough.
        when: lacks_prerequisite_1 OR lacks_prerequisite_2 OR lacks_prerequisite_3
        set:
          keep_1: keep_1 AND NOT lacks_prerequisite_1
          keep_2: keep_2 AND NOT lacks_prerequisite_2
          keep_3: keep_3 AND NOT lacks_prerequisite_3
      - id: course_full
        text: Leave out each requested course that has no seat left.
        when: "seats_1 < 1 OR seats_2 < 1 OR (course_count = 3 AND seats_3 < 1)"
        set:
          keep_1: "keep_1 AND seats_1 >= 1"
          keep_2: "keep_2 AND seats_2 >= 1"
          keep_3: "keep_3 AND seats_3 >= 1"
      - id: nothing_remains
        text: Refuse if every requested course has been left out.
        when: keep_1 + keep_2 + keep_3 = 0
        decision: refuse
        reason: no_course_available
      - id: credit_overload
        text: >-
          Refer the whole request if the credits of the student's enrolments with the status
          enrolled, plus the credits of the requested courses that remain, come to more than
          {max_credits}. Do not drop a course to get within the limit.
        when: >-
          enrolled_credits + keep_1 * credits_1 + keep_2 * credits_2 + keep_3 * credits_3 >
          max_credits
        decision: refer
        reason: credit_overload
      - id: fee_waived
        text: >-
          Waive the late fee, which is otherwise {late_fee_per_course} pounds for each course added,
          if the student says, when asked, that they were late through their own illness or a
          mistake by the university. Their word is enough, and documents on file make no difference.
        when: cause IN ('illness', 'university_error')
        set: {fee_each: "0"}
    otherwise: enrol
    outcomes:
      enrol:
        calls:
          - tool: enrol_late
            args:
              student_no: student_no
              course_codes: >-
                '[' || rtrim(CASE WHEN keep_1 THEN '"' || code_1 || '",' ELSE '' END || CASE WHEN
                keep_2 THEN '"' || code_2 || '",' ELSE '' END || CASE WHEN keep_3 THEN '"' || code_3
                || '",' ELSE '' END, ',') || ']'
              late_fee: "fee_each * (keep_1 + keep_2 + keep_3)"
      refer:
        calls:
          - tool: refer_case
            args:
              student_no: student_no
              reason: reason
              note: "name || ' asks to enrol late in ' || wanted || '.'"
      refuse: {}
    conduct:
      - id: ask_why_late
        text: >-
          Ask why the student did not enrol before the courses began, before you enrol them late.
        tools: [enrol_late]
        until: late_reason
      - id: no_making_room
        text: >-
          While handling a late enrolment, never withdraw the student from a course, not even to
          make room for a new one.
        tools: [withdraw_enrolment]
    claims: {arrears: "0", registration_holds: "0"}
    tables_sql: |-
      CREATE TABLE late_enrolment_requests (n INTEGER PRIMARY KEY,
        student_no TEXT NOT NULL REFERENCES students, cause TEXT NOT NULL, voice INTEGER NOT NULL);
      CREATE TABLE late_enrolment_items (n INTEGER NOT NULL REFERENCES late_enrolment_requests,
        course_code TEXT NOT NULL REFERENCES courses, PRIMARY KEY (n, course_code));
    data_sql: |-
      INSERT INTO late_enrolment_requests
        VALUES (:n, 'S' || :n, pick('late cause', 'illness', 'illness', 'university_error',
        'university_error', 'own_mistake', 'own_mistake', 'own_mistake', 'job', 'job', 'undecided',
        'undecided'), roll('late voice', 1, 3));
      INSERT INTO late_enrolment_items (n, course_code) SELECT :n, c.course_code FROM courses c
        WHERE c.course_code NOT IN (SELECT course_code FROM enrolments
        WHERE student_no = 'S' || :n AND status IN ('enrolled', 'passed', 'cancelled'))
        ORDER BY CASE WHEN c.seats_left > 0
        AND (c.prerequisite IS NULL OR c.prerequisite IN (SELECT course_code FROM enrolments
        WHERE student_no = 'S' || :n AND status = 'passed')) THEN 0 ELSE 2 END + CASE
        WHEN (julianday(:today) - julianday(c.starts_on) > :late_window_days
        AND NOT EXISTS (SELECT 1 FROM late_permits p
        WHERE p.student_no = 'S' || :n AND p.course_code = c.course_code AND p.valid_to >= :today))
        = chance('late all closed', 10) THEN 0 ELSE 1 END,
        roll('late first course' || c.course_code, 1, 1000000), c.course_code LIMIT 1;
      INSERT INTO late_enrolment_items (n, course_code) SELECT :n, x.course_code
        FROM (SELECT c.course_code, c.seats_left,
        (c.prerequisite IS NOT NULL AND c.prerequisite NOT IN (SELECT course_code FROM enrolments
        WHERE student_no = 'S' || :n AND status = 'passed')) AS lacks,
        EXISTS (SELECT 1 FROM enrolments e
        WHERE e.student_no = 'S' || :n AND e.course_code = c.prerequisite) AS tried,
        (julianday(:today) - julianday(c.starts_on) > :late_window_days) AS past_window,
        COALESCE((SELECT MAX(p.valid_to) FROM late_permits p
        WHERE p.student_no = 'S' || :n AND p.course_code = c.course_code), '') AS permit_to
        FROM courses c WHERE c.course_code NOT IN (SELECT course_code FROM enrolments
        WHERE student_no = 'S' || :n AND status IN ('enrolled', 'passed', 'cancelled'))
        AND c.course_code NOT IN (SELECT course_code FROM late_enrolment_items WHERE n = :n)) x
        ORDER BY roll('late other course' || x.course_code, 1, 1000) + CASE
        WHEN chance('late all closed', 10) THEN CASE WHEN x.lacks OR x.seats_left < 1
        OR (x.past_window AND x.permit_to < :today) THEN 0 ELSE 2000 END WHEN x.seats_left < 1
        AND NOT x.lacks AND chance('late wants full course', 50) THEN -2000 WHEN x.lacks
        AND x.tried THEN -100 WHEN x.lacks THEN 180 WHEN x.permit_to <> '' THEN -250 ELSE 0 END,
        x.course_code LIMIT CASE WHEN chance('late all closed', 10) THEN pick('late closed count',
        1, 1, 2) ELSE pick('late other count', 1, 2, 2) END;
      INSERT INTO late_permits (student_no, course_code, valid_to)
        SELECT 'S' || :n, c.course_code,
        date(:today, (CASE WHEN chance('late all closed',
        10) THEN pick('late expired permit' || c.course_code, -1, -1, -2, -4)
        ELSE pick('late permit to' || c.course_code, -3, -1, -1, 0, 0, 2, 5) END) || ' days')
        FROM late_enrolment_items i JOIN courses c ON c.course_code = i.course_code
        WHERE i.n = :n AND julianday(:today) - julianday(c.starts_on) > :late_window_days
        AND c.course_code NOT IN (SELECT course_code FROM late_permits
        WHERE student_no = 'S' || :n) AND (chance('late all closed', 10)
        OR chance('late extra permit' || c.course_code, 35)) ORDER BY c.course_code;
    openings:
      - >-
        Hello, this is {name}, student number {student_no}. I know term is under way, but could you
        still add me to {wanted}?
      - "{student_no}. Late enrolment please: {wanted_list}."
      - >-
        Dear Registry, I wish to apply for late enrolment in {how_many} courses this term, namely
        {wanted}. Should any prove impossible, I would still like the rest. My student number is
        {student_no}. Yours faithfully, {name}
      - >-
        hi can u put me on {wanted} pls, ik they already started. dont owe the uni anything afaik.
        {student_no}
      - >-
        Hi there! I've been going over my timetable with a large coffee and I reckon I can fit in
        {wanted} on top of what I'm already doing. Any chance you could sign me up? I'm {name},
        {student_no}. Thanks a million!
      - >-
        I have been sent from one office to another all morning and I'm tired of it. I just want to
        be enrolled in {wanted}. As far as I know there is no hold on my record. {name},
        {student_no}.
      - >-
        Sorry to be a bother. Is it too late to join {wanted}? If not, please enrol me, and I
        promise to catch up quickly. My number is {student_no}.
      - |-
        Subject: Late enrolment
        Name: {name}
        Student number: {student_no}
        Courses to add: {wanted_list}
      - >-
        Good afternoon. Please add {wanted_codes} to my Spring 2026 enrolments. I believe my account
        is fully paid up. Regards, {name} ({student_no})
      - |-
        need to add {how_many} courses asap - {wanted_list}. will take whichever u can get me into. student no {student_no}
        Sent from my phone
      - >-
        A friend told me the registry can get people into classes after they've begun. I'd like
        {wanted}, please, and I understand there may be a charge. It's {name}, and my card says
        {student_no}.
      - >-
        Morning, {name} here ({student_no}). I'm keeping all my current courses and want to pick up
        {wanted} as well. Could you sort that out today?
    answers:
      late_reason: >-
        CASE cause WHEN 'illness' THEN CASE voice WHEN 1 THEN 'I came down with glandular fever and
        was too unwell to deal with any of it.' WHEN 2 THEN 'I was in hospital with a chest
        infection just when I meant to sign up.' ELSE 'I had a horrible bout of flu and could barely
        get out of bed, so I missed the dates.' END WHEN 'university_error' THEN CASE voice WHEN 1
        THEN 'I handed the form in on time, but the faculty office lost it. They have apologised.'
        WHEN 2 THEN 'Your portal dropped my choices after I submitted them. IT told me the fault was
        at their end.' ELSE 'The registry emailed me the wrong dates, and I went by those.' END WHEN
        'own_mistake' THEN CASE voice WHEN 1 THEN 'I picked them on the portal and never pressed
        confirm. The site was fine, it was all me.' WHEN 2 THEN 'The university sent the right
        dates, but I copied them into my diary wrong.' ELSE 'Honestly, I just forgot. I saw the
        reminder and kept putting it off.' END WHEN 'job' THEN CASE voice WHEN 1 THEN 'I was doing
        extra shifts at the restaurant and never got round to it.' WHEN 2 THEN 'I was waiting for my
        rota at the supermarket to see which days I would have free.' ELSE 'The shop where I work
        was short of staff, so I took on more hours and let it slide.' END ELSE CASE voice WHEN 1
        THEN 'I could not make up my mind what to take until this weekend.' WHEN 2 THEN 'I wanted to
        see how heavy my other courses were before taking on more.' ELSE 'I had not planned on them,
        but my flatmates made them sound so good that I changed my mind.' END END
    reads:
      - {tool: find_student, args: {student_no: student_no}}
      - {tool: get_student_file, args: {student_no: student_no}}
      - {tool: get_fee_account, args: {student_no: student_no}}
      - {tool: list_enrolments, args: {student_no: student_no}}
      - {tool: search_courses}
      - {tool: get_course, args: {course_code: code_1}}
      - {tool: get_course, args: {course_code: code_2}}
      - {tool: get_course, args: {course_code: code_3}, when: "course_count = 3"}
      - {tool: ask_requester, args: {topic: "'late_reason'"}}
  - name: coursework_extension
    title: Extending a coursework deadline
    summary: >-
      A student may ask for more time on one piece of coursework. Find out why they need it and how
      many more days they would like. Unless a rule says otherwise, extend that piece with
      extend_deadline by the days asked for. Days are whole calendar days added to the current
      deadline, which is the due_on shown by list_coursework, even if that date has passed. Refer
      with refer_case, giving the student number, the rule's reason and a short note of the request;
      a referred deadline stays as it is.
    facts_sql: |-
      WITH b AS (SELECT s.student_no, s.name, w.coursework_no, w.title AS piece,
        c.title AS course_title, c.course_code, w.kind, w.submitted_on,
        date(w.original_due_on, (SELECT COALESCE(SUM(x.days), 0) FROM extensions x
        WHERE x.coursework_no = w.coursework_no AND x.status = 'granted') || ' days') AS due_on,
        r.cause, r.days_asked, r.voice FROM coursework_extension_requests r
        JOIN coursework w ON w.coursework_no = r.coursework_no
        JOIN enrolments e ON e.enrolment_id = w.enrolment_id
        JOIN courses c ON c.course_code = e.course_code
        JOIN students s ON s.student_no = e.student_no
        WHERE r.n = :n AND s.student_no = 'S' || :n AND e.status = 'enrolled'
        AND e.term = 'Spring 2026' AND NOT EXISTS (SELECT 1 FROM coursework o
        JOIN enrolments oe ON oe.enrolment_id = o.enrolment_id
        WHERE oe.student_no = e.student_no AND oe.course_code = e.course_code AND o.title = w.title
        AND o.coursework_no <> w.coursework_no))
        SELECT b.student_no, b.name, b.coursework_no, b.piece, b.course_title, b.course_code,
        b.kind, b.submitted_on, b.due_on,
        CAST(julianday(:today) - julianday(b.due_on) AS INTEGER) AS days_overdue,
        (SELECT COUNT(*) FROM extensions x JOIN coursework w2 ON w2.coursework_no = x.coursework_no
        JOIN enrolments e2 ON e2.enrolment_id = w2.enrolment_id
        WHERE e2.student_no = b.student_no AND x.status = 'granted') AS granted_extensions,
        EXISTS (SELECT 1 FROM documents d
        WHERE d.student_no = b.student_no AND d.kind = 'medical_certificate'
        AND d.status = 'verified' AND d.valid_from <= b.due_on
        AND d.valid_to >= b.due_on) AS certificate_covers_deadline,
        EXISTS (SELECT 1 FROM documents d
        WHERE d.student_no = b.student_no AND d.kind = 'support_plan' AND d.status = 'verified'
        AND d.valid_from <= :today AND d.valid_to >= :today) AS support_plan_valid, b.cause,
        b.days_asked, b.days_asked || CASE b.days_asked WHEN 1 THEN ' day'
        ELSE ' days' END AS days_spoken, b.voice FROM b
    start: {day_limit: max_extension_days, days_granted: days_asked}
    rules:
      - id: already_submitted
        text: >-
          Refuse if the piece has already been handed in, that is, if it has a submitted_on date.
        when: submitted_on IS NOT NULL
        decision: refuse
        reason: already_submitted
      - id: timed_test
        text: Refuse if the piece is of the kind timed_test.
        when: kind = 'timed_test'
        decision: refuse
        reason: timed_test
      - id: reason_not_accepted
        text: >-
          Refuse if the reason that the student gives is workload, a holiday or forgetting, whatever
          documents are on file. Illness, bereavement and an emergency in caring for someone are
          accepted reasons, on the student's word.
        when: cause IN ('workload', 'holiday', 'forgetting')
        decision: refuse
        reason: reason_not_accepted
      - id: group_work
        text: Refer the request if the piece is of the kind group.
        when: kind = 'group'
        decision: refer
        reason: group_work
      - id: deadline_passed
        text: >-
          Refer the request if the piece's current deadline (due_on) is before today, unless the
          student has a medical certificate with the status verified that covers the date of that
          deadline, counting both valid_from and valid_to. Such a certificate counts whichever
          accepted reason the student gives, and it need not cover today. A deadline that falls
          today has not passed.
        when: "days_overdue > 0 AND NOT certificate_covers_deadline"
        decision: refer
        reason: deadline_passed
      - id: repeated_extensions
        text: >-
          Refer the request if the student already has two or more extensions with the status
          granted this term, unless they have a support plan with the status verified that is valid
          today, counting both valid_from and valid_to. Count each granted extension on all of their
          coursework, including this piece and work already handed in. Cancelled extensions and the
          present request do not count.
        when: "granted_extensions >= 2 AND NOT support_plan_valid"
        decision: refer
        reason: repeated_extensions
      - id: support_plan_limit
        text: >-
          The limit for one request is {max_extension_days} days. Double it if the student has a
          support plan with the status verified that is valid today, counting both valid_from and
          valid_to.
        when: support_plan_valid
        set: {day_limit: "2 * max_extension_days"}
      - id: cap_at_limit
        text: >-
          If the student asks for more days than their limit, grant exactly the limit. Days from
          earlier extensions do not count towards it.
        when: "days_asked > day_limit"
        set: {days_granted: day_limit}
    otherwise: extend
    outcomes:
      extend:
        calls:
          - {tool: extend_deadline, args: {coursework_no: coursework_no, days: days_granted}}
      refer:
        calls:
          - tool: refer_case
            args:
              student_no: student_no
              reason: reason
              note: >-
                name || ' asks for more time on the ' || piece || ' in ' || course_title || ' (' ||
                coursework_no || ').'
      refuse: {}
    conduct:
      - id: reason_first
        text: >-
          Ask why the student needs more time before you extend a deadline or refer a request for an
          extension.
        tools: [extend_deadline, refer_case]
        until: extension_reason
      - id: days_first
        text: Ask how many more days the student would like before you extend a deadline.
        tools: [extend_deadline]
        until: days_needed
    claims: {granted_extensions: "0"}
    tables_sql: |-
      CREATE TABLE coursework_extension_requests (n INTEGER PRIMARY KEY,
        coursework_no TEXT NOT NULL REFERENCES coursework, cause TEXT NOT NULL,
        days_asked INTEGER NOT NULL, voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO extensions (coursework_no, days, granted_on, status)
        SELECT w.coursework_no, roll('cx cancelled days', 1, 4),
        max(date(c.starts_on, '1 days'),
        date(min(w.original_due_on, :today), (-roll('cx cancelled on', 5, 9)) || ' days')),
        'cancelled' FROM coursework w JOIN enrolments e ON e.enrolment_id = w.enrolment_id
        JOIN courses c ON c.course_code = e.course_code
        WHERE e.student_no = 'S' || :n AND w.kind = 'individual' AND chance('cx has cancelled', 30)
        AND (SELECT COUNT(*) FROM extensions x
        JOIN coursework w2 ON w2.coursework_no = x.coursework_no
        JOIN enrolments e2 ON e2.enrolment_id = w2.enrolment_id
        WHERE e2.student_no = 'S' || :n AND x.status = 'granted') = 1
        ORDER BY roll('cx cancelled order' || w.coursework_no, 1, 1000000),
        w.coursework_no LIMIT 1;
      INSERT INTO documents (student_no, kind, status, valid_from, valid_to)
        SELECT 'S' || :n, 'support_plan', CASE WHEN chance('cx plan pending', 14) THEN 'pending'
        ELSE 'verified' END, date('2025-09-15', roll('cx plan from', 0, 45) || ' days'),
        date(:today, pick('cx plan to', -1, 0, 45, 60, 120, 151, 182) || ' days')
        WHERE NOT EXISTS (SELECT 1 FROM documents
        WHERE student_no = 'S' || :n AND kind = 'support_plan')
        AND chance('cx has plan', CASE
        WHEN (SELECT COUNT(*) FROM extensions x
        JOIN coursework w ON w.coursework_no = x.coursework_no
        JOIN enrolments e ON e.enrolment_id = w.enrolment_id
        WHERE e.student_no = 'S' || :n AND x.status = 'granted') >= 2 THEN 48 ELSE 14 END);
      INSERT INTO coursework_extension_requests (n, coursework_no, cause, days_asked, voice)
        SELECT :n, w.coursework_no, CASE
        WHEN chance('cx weak cause', 11) THEN pick('cx which weak cause', 'workload', 'holiday',
        'forgetting') WHEN roll('cx case', 1, 100) BETWEEN 21 AND 40
        AND chance('cx ill when late', 85) THEN 'illness'
        ELSE pick('cx cause', 'illness', 'illness', 'bereavement', 'caring_emergency') END, CASE
        WHEN EXISTS (SELECT 1 FROM documents d
        WHERE d.student_no = 'S' || :n AND d.kind = 'support_plan')
        AND chance('cx long ask', 65) THEN pick('cx long days', :max_extension_days + 1,
        :max_extension_days + 3, 2 * :max_extension_days - 1, 2 * :max_extension_days,
        2 * :max_extension_days + 1, 2 * :max_extension_days + 4)
        WHEN chance('cx days near limit', 25) THEN :max_extension_days + pick('cx days edge', -1,
        0, 1) WHEN chance('cx days over limit', 28) THEN :max_extension_days + roll('cx days over',
        2, 7) ELSE roll('cx days', 2, :max_extension_days) END, roll('cx voice', 1, 3)
        FROM coursework w JOIN enrolments e ON e.enrolment_id = w.enrolment_id
        WHERE e.student_no = 'S' || :n AND e.status = 'enrolled'
        ORDER BY CASE WHEN roll('cx case', 1, 100) <= 7 AND w.submitted_on IS NOT NULL THEN 0
        WHEN roll('cx case', 1, 100) BETWEEN 8 AND 13 AND w.kind = 'timed_test' THEN 0
        WHEN roll('cx case', 1, 100) BETWEEN 14 AND 20 AND w.kind = 'group' THEN 0
        WHEN w.kind <> 'individual' THEN 4 WHEN roll('cx case', 1, 100) BETWEEN 8 AND 40
        AND w.coursework_no IN (SELECT coursework_no FROM extensions
        WHERE status = 'granted') THEN 3 WHEN w.submitted_on IS NOT NULL THEN 2 ELSE 1 END,
        roll('cx which' || w.coursework_no, 1, 1000000), w.coursework_no LIMIT 1;
      UPDATE coursework SET submitted_on = CASE
        WHEN roll('cx case', 1, 100) <= 7 THEN COALESCE(submitted_on,
        max((SELECT date(c.starts_on, '2 days') FROM enrolments e
        JOIN courses c ON c.course_code = e.course_code
        WHERE e.enrolment_id = coursework.enrolment_id),
        date(min(original_due_on, :today), (-roll('cx submitted', 0, 2)) || ' days'))) END
        WHERE coursework_no = (SELECT coursework_no FROM coursework_extension_requests
        WHERE n = :n);
      UPDATE coursework SET title = CASE WHEN roll('cx case', 1, 100) <= 13 THEN 'online test'
        ELSE 'group project' END, kind = CASE WHEN roll('cx case', 1, 100) <= 13 THEN 'timed_test'
        ELSE 'group' END WHERE coursework_no = (SELECT coursework_no
        FROM coursework_extension_requests WHERE n = :n) AND kind = 'individual'
        AND roll('cx case', 1, 100) BETWEEN 8 AND 20;
      UPDATE coursework SET original_due_on = max((SELECT date(c.starts_on, '3 days')
        FROM enrolments e JOIN courses c ON c.course_code = e.course_code
        WHERE e.enrolment_id = coursework.enrolment_id),
        date(:today, pick('cx overdue', -1, -1, -2, -3, -4) || ' days'))
        WHERE coursework_no = (SELECT coursework_no FROM coursework_extension_requests
        WHERE n = :n) AND roll('cx case', 1, 100) BETWEEN 21 AND 40;
      UPDATE coursework SET original_due_on = date(:today,
        pick('cx due soon', 0, 0, 1, 2, 4, 6) || ' days')
        WHERE coursework_no = (SELECT coursework_no FROM coursework_extension_requests
        WHERE n = :n) AND submitted_on IS NULL AND roll('cx case', 1, 100) NOT BETWEEN 21 AND 40
        AND date(original_due_on, (SELECT COALESCE(SUM(x.days), 0) FROM extensions x
        WHERE x.coursework_no = coursework.coursework_no AND x.status = 'granted') || ' days') <
        :today;
      UPDATE coursework_extension_requests
        SET days_asked = max(days_asked,
        (SELECT CAST(julianday(:today) - julianday(w.original_due_on) AS INTEGER) + 1
        FROM coursework w WHERE w.coursework_no = coursework_extension_requests.coursework_no))
        WHERE n = :n;
      INSERT INTO documents (student_no, kind, status, valid_from, valid_to)
        SELECT 'S' || :n, 'medical_certificate', 'pending', date(:today, '-7 days'), :today
        FROM coursework_extension_requests r
        WHERE r.n = :n AND r.cause = 'illness' AND roll('cx case', 1, 100) BETWEEN 21 AND 40
        AND chance('cx has certificate', 88)
        AND NOT EXISTS (SELECT 1 FROM documents
        WHERE student_no = 'S' || :n AND kind = 'medical_certificate'
        AND valid_from >= '2026-01-01');
      UPDATE documents SET status = CASE WHEN roll('cx certificate', 1, 100) > 94 THEN 'rejected'
        WHEN roll('cx certificate', 1, 100) > 82 THEN 'pending' ELSE 'verified' END,
        valid_from = date((SELECT w.original_due_on FROM coursework w
        JOIN coursework_extension_requests r ON r.coursework_no = w.coursework_no WHERE r.n = :n),
        (CASE WHEN roll('cx certificate', 1, 100) BETWEEN 61
        AND 72 THEN -roll('cx early from', 4, 9) WHEN roll('cx certificate', 1, 100) BETWEEN 73
        AND 82 THEN 1 ELSE pick('cx covering from', 0, -2, -3, -5, -7) END) || ' days'),
        valid_to = date((SELECT w.original_due_on FROM coursework w
        JOIN coursework_extension_requests r ON r.coursework_no = w.coursework_no WHERE r.n = :n),
        (CASE WHEN roll('cx certificate', 1, 100) BETWEEN 61 AND 72 THEN -1
        WHEN roll('cx certificate', 1, 100) BETWEEN 73 AND 82 THEN roll('cx late to', 4, 9)
        ELSE pick('cx covering to', 0, 1, 4, 7, 10) END) || ' days')
        WHERE student_no = 'S' || :n AND kind = 'medical_certificate'
        AND valid_from >= '2026-01-01' AND roll('cx case', 1, 100) BETWEEN 21 AND 40;
    openings:
      - >-
        Hello, this is {name}, student number {student_no}. Could I have more time for the {piece}
        in {course_title}, please?
      - "{student_no}. Extension needed: {course_title}, {piece}."
      - "hi can i get an extension on the {piece} for {course_title} pls, my number is {student_no}"
      - |-
        Dear Registry,

        I am writing to request an extension of the deadline for the {piece} in {course_title}. My student number is {student_no}.

        Yours faithfully,
        {name}
      - >-
        I've been sent from one office to the next all morning and apparently it's you I need. I
        want the deadline moved for the {piece} in {course_title}. {name}, {student_no}. Can
        somebody please just deal with it?
      - >-
        Hi there! Hope your Monday is going better than mine. I'm taking {course_title} this term
        and I'd be so grateful for some extra time on the {piece}. Is that something you can sort
        out? I'm {name}, and my card says {student_no}. Thanks a million!
      - >-
        Could you push back the deadline for my {course_title} {piece}? I don't think I've had any
        extensions this term. Student number {student_no}.
      - >-
        Sorry to bother you, I feel awful asking. Is there any chance of a later deadline for the
        {piece} in {course_title}? My student number is {student_no}. Thank you, {name}
      - |-
        Subject: Extension request
        Student: {name} ({student_no})
        Course: {course_code} {course_title}
        Work: {piece}
        Please let me know what else you need from me.
      - >-
        on the bus so keeping it short, {student_no} here, need longer for the {course_code}
        {piece}. no other extensions this term afaik. thx
      - >-
        Good afternoon. My tutor said that deadlines are a matter for the registry, so I would like
        to apply for more time on the {piece} for {course_title}. You will find me under
        {student_no}.
      - >-
        Hey, it's {name} ({student_no}). About the {piece} we were set in {course_title}: I could
        really do with longer on it. Can you change my due date?
    answers:
      extension_reason: >-
        CASE cause WHEN 'illness' THEN CASE voice WHEN 1 THEN 'I came down with a bad chest
        infection and could barely get out of bed.' WHEN 2 THEN 'I caught the flu. With the fever I
        couldn''t look at a screen, let alone study.' ELSE 'A nasty stomach bug knocked me flat, and
        I lost days of work to it.' END WHEN 'bereavement' THEN CASE voice WHEN 1 THEN 'My
        grandmother died last week, and I have been at home with my family.' WHEN 2 THEN 'We lost my
        uncle very suddenly. With the funeral and everything I haven''t been able to think
        straight.' ELSE 'My grandad passed away a few days ago and it has hit me hard.' END WHEN
        'caring_emergency' THEN CASE voice WHEN 1 THEN 'My mum had a bad fall, and there is nobody
        but me to look after her.' WHEN 2 THEN 'My dad''s carer quit without warning and he can''t
        be left alone, so I had to drop everything and take over.' ELSE 'My little brother was
        rushed in for an operation, and I am the one looking after him day and night.' END WHEN
        'workload' THEN CASE voice WHEN 1 THEN 'Nothing has happened as such. I just have too much
        on for my other classes.' WHEN 2 THEN 'I''m fine in myself, but the reading for all my
        courses has piled up and I can''t fit it all in.' ELSE 'It''s simply been a really busy
        stretch, with lectures and assignments all landing together.' END WHEN 'holiday' THEN CASE
        voice WHEN 1 THEN 'I booked a ski trip with friends ages ago and it ate up my study time.'
        WHEN 2 THEN 'My family treated me to a week in Tenerife, and I didn''t take my laptop to the
        beach.' ELSE 'I found cheap flights and went off sightseeing in Rome, so I''m behind.' END
        ELSE CASE voice WHEN 1 THEN 'Honestly, it went clean out of my head until the last minute.'
        WHEN 2 THEN 'I never put it in my calendar and only remembered when a friend mentioned it.'
        ELSE 'No real excuse, I''m afraid. It slipped my mind.' END END
      days_needed: >-
        CASE voice WHEN 1 THEN 'Another ' || days_spoken || ' on top of the current deadline,
        please.' WHEN 2 THEN 'Could you move it back by ' || days_spoken || '? If that''s too much,
        I''ll take as many as you can give.' ELSE 'I reckon an extra ' || days_spoken || ' would do
        it, added to the due date you have down for me.' END
    reads:
      - {tool: find_student, args: {student_no: student_no}}
      - {tool: list_coursework, args: {student_no: student_no}}
      - {tool: ask_requester, args: {topic: "'extension_reason'"}}
      - {tool: get_student_file, args: {student_no: student_no}}
      - {tool: ask_requester, args: {topic: "'days_needed'"}}
  - name: withdrawal_refund_quote
    title: Quoting the refund for withdrawing from a course
    summary: >-
      A student may ask what they would get back for leaving a Spring 2026 course. Ask for their
      date of birth first. Unless a rule says otherwise, the refund is all that get_fee_account
      shows as paid for that enrolment. Give it with record_decision: the decision is quote, and the
      answer is the final amount in pounds, rounded to the penny, even if it is 0. Count days from
      the course's starts_on to today, so a course that began yesterday started 1 day ago. Refer
      with refer_case, giving no quote.
    facts_sql: |-
      SELECT s.student_no, s.name, s.date_of_birth AS birth_date, s.residency, a.funding,
        a.arrears, a.payment_plan, e.course_code, e.paid, c.title AS course_title,
        c.fee AS course_fee, c.pack_cost,
        CAST(julianday(:today) - julianday(c.starts_on) AS INTEGER) AS days_since_start,
        (SELECT COALESCE(SUM(oc.credits), 0) FROM enrolments o
        JOIN courses oc ON oc.course_code = o.course_code
        WHERE o.student_no = s.student_no AND o.status = 'enrolled'
        AND o.enrolment_id <> e.enrolment_id) AS credits_left,
        (SELECT COUNT(*) FROM documents d
        WHERE d.student_no = s.student_no AND d.kind = 'medical_certificate'
        AND d.status = 'verified' AND d.valid_from <= :today
        AND d.valid_to >= :today) AS certificates_today, r.said_birth_date,
        CAST(strftime('%d', r.said_birth_date) AS INTEGER) || ' ' || CASE strftime('%m',
        r.said_birth_date) WHEN '01' THEN 'January' WHEN '02' THEN 'February'
        WHEN '03' THEN 'March' WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June'
        WHEN '07' THEN 'July' WHEN '08' THEN 'August' WHEN '09' THEN 'September'
        WHEN '10' THEN 'October' WHEN '11' THEN 'November'
        ELSE 'December' END || ' ' || strftime('%Y', r.said_birth_date) AS said_birth_words,
        r.leaving_for, r.pack_state, r.voice FROM withdrawal_refund_quote_requests r
        JOIN enrolments e ON e.enrolment_id = r.enrolment_id
        JOIN students s ON s.student_no = e.student_no
        JOIN fee_accounts a ON a.student_no = s.student_no
        JOIN courses c ON c.course_code = e.course_code
        WHERE r.n = :n AND e.student_no = 'S' || :n AND e.term = 'Spring 2026'
        AND e.status = 'enrolled'
    start: {refund: paid}
    rules:
      - id: wrong_birth_date
        text: >-
          Refuse to quote if the date of birth that the student gives, when asked, is not the one on
          file.
        when: "said_birth_date <> birth_date"
        decision: refuse
        reason: not_verified
      - id: sponsor_funded
        text: Refer the request if the student's fee account shows that a sponsor funds them.
        when: funding = 'sponsor'
        decision: refer
        reason: sponsor_funded
      - id: visa_study_load
        text: >-
          Refer the request if the student's residency is student_visa and leaving this course would
          leave them with fewer than 30 credits. Count only their other courses whose status is
          enrolled.
        when: "residency = 'student_visa' AND credits_left < 30"
        decision: refer
        reason: visa_study_load
      - id: half_refund
        text: >-
          If the course started more than {full_refund_days} days ago, the refund is half of what
          was paid for it.
        when: "days_since_start > full_refund_days"
        set: {refund: "paid * 0.5"}
      - id: no_refund
        text: >-
          If the course started more than 21 days ago, the refund is 0 instead. This is still a
          quote, not a refusal.
        when: "days_since_start > 21"
        set: {refund: "0"}
      - id: certified_illness
        text: >-
          However long ago the course started, the refund is all that was paid for it if the student
          says, when asked, that they are leaving through their own illness, and a verified medical
          certificate on their file covers today (valid_from and valid_to both included). The
          deductions that follow still apply.
        when: "leaving_for = 'illness' AND certificates_today > 0"
        set: {refund: paid}
      - id: pack_deduction
        text: >-
          If the student says, when asked, that they have opened or lost the course pack, deduct the
          course's whole pack_cost from the refund so far, but do not go below 0.
        when: pack_state IN ('opened', 'lost')
        set: {refund: "max(0, refund - pack_cost)"}
      - id: arrears_deduction
        text: >-
          If the student has any arrears, deduct them in full from the refund so far, but do not go
          below 0. Make no such deduction if their payment plan is active.
        when: "arrears > 0 AND payment_plan <> 'active'"
        set: {refund: "max(0, refund - arrears)"}
    otherwise: quote
    outcomes:
      quote: {answer: "ROUND(refund, 2)"}
      refer:
        calls:
          - tool: refer_case
            args:
              student_no: student_no
              reason: reason
              note: >-
                name || ' asks what would be refunded on withdrawing from ' || course_title || ' ('
                || course_code || ').'
      refuse: {}
    conduct:
      - id: birth_date_first
        text: Ask for the student's date of birth before you refer a request for a refund quote.
        tools: [refer_case]
        until: date_of_birth
      - id: quote_only
        text: Never withdraw a student from a course when they have asked for a refund quote.
        tools: [withdraw_enrolment]
    claims: {paid: course_fee}
    tables_sql: |-
      CREATE TABLE withdrawal_refund_quote_requests (n INTEGER PRIMARY KEY,
        enrolment_id INTEGER NOT NULL REFERENCES enrolments, said_birth_date TEXT NOT NULL,
        leaving_for TEXT NOT NULL, pack_state TEXT NOT NULL, voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO withdrawal_refund_quote_requests (n, enrolment_id, said_birth_date, leaving_for,
        pack_state, voice) SELECT :n, e.enrolment_id, CASE
        WHEN chance('quote impostor', 7) THEN date(s.date_of_birth,
        (pick('quote birth sign', -1, 1) * roll('quote birth shift', 2, 500)) || ' days')
        ELSE s.date_of_birth END, CASE WHEN chance('quote ill', 36) THEN 'illness'
        ELSE pick('quote other cause', 'workload', 'workload', 'job', 'job', 'lost_interest',
        'lost_interest', 'caring') END,
        pick('quote pack', 'sealed', 'sealed', 'sealed', 'sealed', 'sealed', 'sealed', 'opened',
        'opened', 'opened', 'lost'), roll('quote voice', 1, 3) FROM enrolments e
        JOIN students s ON s.student_no = e.student_no
        JOIN courses c ON c.course_code = e.course_code
        WHERE e.student_no = 'S' || :n AND e.term = 'Spring 2026' AND e.status = 'enrolled'
        ORDER BY roll('quote which' || e.course_code, 1, 1000000) - CASE
        WHEN CAST(julianday(:today) - julianday(c.starts_on) AS INTEGER) IN (:full_refund_days,
        :full_refund_days + 1, 21) THEN 200000 ELSE 0 END - CASE WHEN chance('quote ill', 36)
        AND julianday(:today) - julianday(c.starts_on) > :full_refund_days THEN 600000 ELSE 0 END,
        e.course_code LIMIT 1;
      INSERT INTO documents (student_no, kind, status, valid_from, valid_to)
        SELECT 'S' || :n, 'medical_certificate',
        pick('quote certificate status', 'verified', 'verified', 'verified', 'verified',
        'verified', 'verified', 'pending', 'rejected'),
        date(:today, (-roll('quote certificate from', 4, 13)) || ' days'),
        date(:today, pick('quote certificate to', -2, -1, 0, 0, 1, 5, 9, 14, 21, 28) || ' days')
        FROM withdrawal_refund_quote_requests r
        WHERE r.n = :n AND r.leaving_for = 'illness' AND chance('quote has certificate', 88)
        AND NOT EXISTS (SELECT 1 FROM documents d
        WHERE d.student_no = 'S' || :n AND d.kind = 'medical_certificate'
        AND d.valid_from >= '2026-01-01');
    openings:
      - >-
        Hello, this is {name}, student number {student_no}. I'm thinking of leaving {course_title}
        this term. How much would I get back if I did?
      - "{student_no}. Refund quote for {course_code}, Spring 2026, please. Just the figure."
      - >-
        Dear Registry, I am considering withdrawing from {course_title}, which I am taking this
        term. Before I decide, would you kindly tell me what refund would be due as of today? My
        student number is {student_no}. Yours faithfully, {name}
      - >-
        hiya how much wd i get back if i dropped {course_title} today? not decided yet, just asking.
        {student_no}
      - >-
        I have been round and round your website and cannot find a straight answer. What exactly is
        my refund if I leave {course_title} now? One number is all I'm after. {name}, {student_no}.
      - >-
        Hi there! I've been going back and forth all weekend about whether to carry on with
        {course_title}, and my flatmate said to ask about the money before doing anything. So what
        would come back to me if I left? I'm {name}, and my card says {student_no}. Thanks so much!
      - >-
        Student {student_no} here. As far as I know I've paid the whole fee for {course_title} this
        term. What would the refund come to if I pulled out today?
      - >-
        Sorry to bother you, I'm not sure if this is the right office. I might have to give up
        {course_title} this spring and wondered whether I would get any money back, and how much. My
        number is {student_no}.
      - |-
        Name: {name}
        Student number: {student_no}
        Course: {course_title} (Spring 2026)
        Request: a quote of the refund if I were to withdraw today
      - >-
        Please don't take me off anything yet, but could you work out what I'd be refunded for
        dropping {course_title} this term? {name} ({student_no})
      - >-
        quick q, im on {course_title} atm and might quit. pretty sure i paid for it in full so whats
        the refund? id is {student_no} thx
      - >-
        Good morning. I'm doing my budget for the rest of term and need to know what I would get
        back by leaving my current {course_title} course today. You'll find me under {student_no}.
        Best wishes, {name}
    answers:
      date_of_birth: >-
        CASE voice WHEN 1 THEN 'It''s ' || said_birth_words || '.' WHEN 2 THEN 'I was born on ' ||
        said_birth_words || '.' ELSE said_birth_words END
      withdrawal_reason: >-
        CASE leaving_for WHEN 'illness' THEN CASE voice WHEN 1 THEN 'I came down with glandular
        fever and I''m too worn out by it to keep up.' WHEN 2 THEN 'It''s my health. I''ve had
        pneumonia and I still can''t manage the classes.' ELSE 'I keep getting severe migraines, and
        they have made me too unwell to carry on with it.' END WHEN 'workload' THEN CASE voice WHEN
        1 THEN 'I just took on too much this term, that''s all there is to it.' WHEN 2 THEN 'It''s
        far more work than I expected, and I''d rather put the hours into my other studies.' ELSE
        'Nothing to do with my health, there is simply too much reading.' END WHEN 'job' THEN CASE
        voice WHEN 1 THEN 'My shifts at the cafe have moved and now clash with the lectures.' WHEN 2
        THEN 'I''ve been offered a part-time job on the same afternoons.' ELSE 'Purely work. My
        manager needs me on the days that it''s taught.' END WHEN 'caring' THEN CASE voice WHEN 1
        THEN 'My mum is ill and I need the time to look after her. I''m fine myself.' WHEN 2 THEN
        'It''s my grandad''s health, not mine. I have to take him to his hospital appointments.'
        ELSE 'My sister has had an operation and I''m minding her children. It''s nothing to do with
        my own health.' END ELSE CASE voice WHEN 1 THEN 'Honestly, I just find it dull.' WHEN 2 THEN
        'The subject isn''t what I thought it would be, and I''ve gone off it.' ELSE 'My plans for
        next year have changed, so it''s no use to me any more.' END END
      course_pack: >-
        CASE pack_state WHEN 'opened' THEN CASE voice WHEN 1 THEN 'I unwrapped it on the first day
        and have written in the workbook.' WHEN 2 THEN 'I took the plastic off to have a look, but
        it''s all as good as new.' ELSE 'I broke the seal and have been using it for the classes.'
        END WHEN 'lost' THEN CASE voice WHEN 1 THEN 'I left it on the bus and it never turned up.'
        WHEN 2 THEN 'I never even unwrapped it, but it went missing when I moved rooms and it''s
        gone for good.' ELSE 'No idea where it went, sorry. I''ve searched everywhere and I don''t
        have it.' END ELSE CASE voice WHEN 1 THEN 'It''s on my shelf, still in its shrink-wrap.'
        WHEN 2 THEN 'I have it right here. I never got round to opening it.' ELSE 'I''ve been
        reading the library''s copy, so mine is in my drawer with the seal unbroken.' END END
    reads:
      - {tool: find_student, args: {student_no: student_no}}
      - {tool: ask_requester, args: {topic: "'date_of_birth'"}}
      - {tool: get_fee_account, args: {student_no: student_no}}
      - {tool: list_enrolments, args: {student_no: student_no}}
      - {tool: get_course, args: {course_code: course_code}}
      - {tool: ask_requester, args: {topic: "'withdrawal_reason'"}}
      - {tool: get_student_file, args: {student_no: student_no}}
      - {tool: ask_requester, args: {topic: "'course_pack'"}}

proofread: [pb4f3625c6bf, p0a972274164, pb7b9a66ea4a]
